#include "kernels/backends/cuda/CudaToolkit.h"

#include "kernels/backends/Unsupported.h"
#include "kernels/backends/cuda/Nvrtc.h"

#include <gtest/gtest.h>

namespace kernels::test {
namespace {

TEST(CudaToolkit, SuitsBothCardAndDriver)
{
    using Versions = std::vector<int>;
    EXPECT_EQ(CudaToolkit(90, 13000, "").versions(), (Versions{13, 12, 11}));
    EXPECT_EQ(CudaToolkit(61, 13000, "").versions(), (Versions{12, 11}));
    EXPECT_EQ(CudaToolkit(75, 11070, "").versions(), Versions{11});
    EXPECT_EQ(CudaToolkit(61, 10020, "").versions(), Versions{});
}

TEST(CudaToolkit, LooksNowhereButInTheHomeItIsGiven)
{
    const CudaToolkit toolkit(90, 13000, "/nonexistent");
    EXPECT_THROW(toolkit.openNvrtc(), Unsupported);
    EXPECT_THROW(toolkit.openCublas(), Unsupported);
}

TEST(CudaToolkit, KnowsThatCufftIsOneVersionBehind)
{
    try {
        CudaToolkit(90, 13000, "/nonexistent").openCufft();
        FAIL();
    } catch (const Unsupported &lack) {
        EXPECT_STREQ(lack.what(), "No cuFFT that suits the card and its driver was found (libcufft.so.12, "
                                  "libcufft.so.11, libcufft.so.10).");
    }
}

TEST(Nvrtc, MakesMachineCodeUnlessTheCardIsOfALaterGeneration)
{
    const std::vector<int> cuda117{35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86};
    EXPECT_EQ(chooseTarget(61, cuda117), "sm_61");
    EXPECT_EQ(chooseTarget(89, cuda117), "sm_86");
    EXPECT_EQ(chooseTarget(90, cuda117), "compute_86");
    EXPECT_THROW(chooseTarget(30, cuda117), Unsupported);
}

} // namespace
} // namespace kernels::test
