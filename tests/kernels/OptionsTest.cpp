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
    EXPECT_EQ(options.workloads[0].name, "matmul");
    EXPECT_EQ(options.sizes, (std::vector<kernels::Size>{64, 7}));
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

TEST(Options, ReadsShapes)
{
    EXPECT_EQ(parseOptions({"bench", "transpose", "--size", "256x4096,3×5,7X7,7"}).sizes,
              (std::vector<kernels::Size>{{256, 4096}, {3, 5}, 7}));
}

TEST(Options, NarrowsTheWorkloads)
{
    const Options options = parseOptions({"bench", "scale", "stream", "matmul", "transfer", "--precision", "fp32",
                                          "--operation", "triad", "--variant", "tuned"});
    ASSERT_EQ(options.workloads.size(), 3U);
    for (const kernels::Workload &workload : options.workloads) {
        EXPECT_EQ(workload.problemsOf(1).size(), 1U) << workload.name;
        EXPECT_EQ(variantsOf({workload}), std::vector<std::string>{"tuned"});
    }
}

TEST(Options, NamesTheMistakeAndTheChoices)
{
    const std::pair<std::vector<std::string>, std::string> cases[] = {
        {{}, "No command was given. Choose from: workloads, devices, bench"},
        {{"bench", "sgemm"}, "There is no workload 'sgemm'. Choose from: scale, stream"},
        {{"bench", "scale", "--size", "4x8"}, "scale takes no shape, only a number (elements)."},
        {{"bench", "transpose", "--size", "4x"}, "--size takes a whole number from 1 up, not ''."},
        {{"bench", "transpose", "--size", "4x200000"}, "Size 200000 is too large for transpose"},
        {{"bench", "--sweep", "--size", "4"}, "--sweep chooses the sizes itself"},
        {{"bench", "--precision", "fp16"}, "There is no precision 'fp16'. Choose from: fp32, fp64."},
        {{"bench", "transpose", "--precision", "fp64"}, "None of the chosen workloads has that"},
        {{"bench", "--kernel", "a.cpp"}, "The name a.cpp must end in .cu for CUDA or .cl for OpenCL."},
        {{"bench", "--kernel", "/nowhere/a.cu"}, "Cannot read /nowhere/a.cu: No such file or directory."},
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
