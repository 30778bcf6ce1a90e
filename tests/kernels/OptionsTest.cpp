#include "kernels/runner/Options.h"

#include "kernels/runner/Refusal.h"

#include <gtest/gtest.h>

namespace runner::test {
namespace {

TEST(Options, ReadsABenchCommand)
{
    const Options options = parseOptions({"bench", "matmul", "--size", "64,7,64", "scale", "matmul", "--backend",
                                          "opencl", "--threads", "3", "--quick", "--gpus", "GPU-a,GPU-b"});
    ASSERT_EQ(options.workloads.size(), 2U);
    EXPECT_EQ(options.workloads[0]->name, "matmul");
    EXPECT_EQ(options.sizes, (std::vector<std::size_t>{64, 7}));
    EXPECT_EQ(options.backends, std::vector{kernels::BackendKind::OpenCl});
    EXPECT_EQ(options.backendOptions.threads, 3);
    EXPECT_EQ(options.effort, kernels::Effort::Quick);
    EXPECT_EQ(options.gpus, (std::vector<std::string>{"GPU-a", "GPU-b"}));
    EXPECT_FALSE(options.attended);
}

TEST(Options, TakesEveryWorkloadWhenNoneIsNamed)
{
    EXPECT_EQ(parseOptions({"bench"}).workloads.size(), kernels::allWorkloads().size());
}

TEST(Options, NamesTheMistakeAndTheChoices)
{
    const std::pair<std::vector<std::string>, std::string> cases[] = {
        {{}, "No command was given. Choose from: workloads, devices, bench"},
        {{"bench", "sgemm"}, "There is no workload 'sgemm'. Choose from: scale, transpose, matmul"},
        {{"bench", "--backend", "hip"}, "There is no back end 'hip'. Choose from: cpu, cuda, opencl."},
        {{"devices", "--quick"}, "There is no option '--quick'. Choose from: --attended"},
        {{"bench", "--size"}, "--size needs a value."},
        {{"bench", "--size", "0"}, "--size takes a whole number from 1 up, not '0'."},
        {{"bench", "--size", "-4"}, "--size takes a whole number from 1 up, not '-4'."},
        {{"bench", "--size", "4k"}, "--size takes a whole number from 1 up, not '4k'."},
        {{"bench", "--size", "4,"}, "--size takes a whole number from 1 up, not ''."},
        {{"bench", "--size", "99999999999999999999"}, "--size takes a whole number"},
        {{"bench", "matmul", "--size", "65537"}, "Size 65537 is too large for matmul, which takes 1 to 65536"},
        {{"bench", "--threads", "5000"}, "--threads takes a whole number from 1 to 1024, not '5000'."},
        {{"compile"}, "compile needs --arch"},
    };
    for (const auto &[arguments, start] : cases) {
        try {
            parseOptions(arguments);
            ADD_FAILURE() << "Accepted, instead of: " << start;
        } catch (const BadArguments &refusal) {
            EXPECT_EQ(std::string(refusal.what()).substr(0, start.size()), start);
        }
    }
}

} // namespace
} // namespace runner::test
