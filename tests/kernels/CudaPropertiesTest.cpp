#include "kernels/backends/cuda/CudaProperties.h"

#include <gtest/gtest.h>

#include <fstream>

namespace kernels::test {
namespace {

TEST(CudaProperties, AreTheAttributesThatTheHeaderGivesTheseNumbers)
{
    const std::string prefix = "CU_DEVICE_ATTRIBUTE_";
    std::map<int, std::string> names;
    std::ifstream header(CUDA_HEADERS_DIR "/cuda.h");
    for (std::string line; std::getline(header, line);) {
        std::string name, equals;
        int number = 0;
        if (std::istringstream(line) >> name >> equals >> number && name.rfind(prefix, 0) == 0 && equals == "=")
            names.emplace(number, name.substr(prefix.size()));
    }

    for (const CudaAttribute &attribute : cudaAttributes()) {
        std::string key = attribute.key;
        std::transform(key.begin(), key.end(), key.begin(), toupper);
        for (int i = 0; i < std::max(attribute.count, 1); ++i)
            EXPECT_EQ(names[attribute.number + i].substr(0, key.size()), key);
    }
}

} // namespace
} // namespace kernels::test
