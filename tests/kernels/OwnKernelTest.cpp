// What a student sees of their own kernel, through the real runner and the processor's OpenCL.

#include "kernels/runner/CompilerLog.h"
#include "tests/kernels/RunnerProcess.h"

#include <gtest/gtest.h>

#include <fstream>

#include <unistd.h>

namespace runner::test {
namespace {

class OwnKernel : public testing::Test
{
protected:
    ~OwnKernel() override { std::filesystem::remove(m_file); }

    /// The starter of `scale`, with one change.
    static std::string edited(const std::string &from, const std::string &to)
    {
        std::string source = runToEnd({"workloads"}).at(1).at("workloads").at(0).at("starters").at("opencl");
        return source.replace(source.find(from), from.size(), to);
    }

    Lines run(const std::string &source, int expectedStatus = 0)
    {
        std::ofstream(m_file) << source;
        return runToEnd({"bench", "--kernel", m_file, "--quick", "--backend", "opencl", "--size", "1001,2002"}, {},
                        expectedStatus);
    }

    /// The answer to the first step with the user's kernel. Our version after it must be none the worse.
    Json answerTo(const std::string &source)
    {
        const Lines messages = run(source);
        Lines answers;
        std::copy_if(messages.begin(), messages.end(), std::back_inserter(answers), [](const Json &message) {
            return message.at("type") == "result" || message.at("type") == "skipped";
        });
        EXPECT_EQ(answers.at(0).at("variant"), "own");
        EXPECT_EQ(answers.at(1).at("verified"), true);
        return answers.at(0);
    }

    const std::filesystem::path m_file =
        std::filesystem::temp_directory_path() / ("my kernel " + std::to_string(getpid()) + ".CL");
};

TEST_F(OwnKernel, IsVerifiedAndTimedInTheShapeThatItAsksFor)
{
    const Json result =
        answerTo("\xEF\xBB\xBF#define PAIR 2\r\n#define THREADS_X (PAIR * 16)\r\n#define ITEMS_X PAIR\r\n"
                 "kernel void scale (global const int *in, global int *out, ulong count) {\r\n"
                 "  if (get_local_size(0) == 32 && get_global_size(0) < count)\r\n"
                 "    for (size_t i = 2 * get_global_id(0), n = 0; n < 2 && i < count; ++i, ++n)\r\n"
                 "      out[i] = in[i] + in[i];\r\n} // No newline follows");
    EXPECT_EQ(result.at("verified"), true) << result;
    EXPECT_GT(result.at("rate"), 0);
    EXPECT_EQ(result.at("workload"), "scale");
    EXPECT_EQ(result.at("kernel_file"), m_file.filename().string());
}

TEST_F(OwnKernel, IsShownWrongWithTheFirstDifferingElement)
{
    const Json result = answerTo(edited("i < count", "i < count && i != 617 && i != 900"));
    EXPECT_EQ(result.at("verified"), false);
    EXPECT_EQ(result.at("rate"), nullptr);
    EXPECT_EQ(result.at("problem").get<std::string>().rfind("Element 617 is -1 but should be ", 0), 0U) << result;
}

TEST_F(OwnKernel, IsWrongIfItWritesOutsideItsOutput)
{
    EXPECT_EQ(answerTo(edited("if (i < count)", "")).at("problem"),
              "It wrote past the end of an output. Check your bounds.");
    EXPECT_EQ(answerTo(edited("2 * input[i];", "2 * input[i], ((global int *)input)[i] = 0;")).at("problem"),
              "It changed one of its inputs.");
}

TEST_F(OwnKernel, IsNotTakenForAnotherWorkloadsByACommentOrAHelper)
{
    const Lines messages = run(edited("kernel void", "// kernel void transpose (old)\n/* kernel void matmul() */ "
                                                     "int nbody(int x) { return x; }\nkernel void"));
    for (const Json &step : ofType(messages, "started"))
        EXPECT_TRUE(step.at("workload").is_null() || step.at("workload") == "scale") << step;
    EXPECT_EQ(ofType(messages, "result").size(), 4U);
}

TEST_F(OwnKernel, IsToldOfAParameterThatDiffers)
{
    EXPECT_EQ(answerTo(edited("ulong count", "int count")).at("reason"),
              "Parameter 3 of the kernel scale is not of the type that it is called with.");
    EXPECT_EQ(answerTo(edited("ulong count", "ulong count, int more")).at("reason"),
              "The kernel scale has 4 parameters, but is called with 3.");
}

TEST_F(OwnKernel, HasItsCompilerErrorsByLine)
{
    const std::string source = edited("2 * input[i]", "2 * inptu[i]");
    const std::string before = source.substr(0, source.find("inptu"));
    const Json failure = answerTo(source);
    EXPECT_EQ(failure.at("failed"), true);
    ASSERT_EQ(failure.at("diagnostics").size(), 1U) << failure;
    const Json &error = failure.at("diagnostics").at(0);
    EXPECT_EQ(error.at("line"), 1 + std::count(before.begin(), before.end(), '\n'));
    EXPECT_EQ(error.at("column"), before.size() - before.rfind('\n'));
    EXPECT_NE(error.at("message").get<std::string>().find("inptu"), std::string::npos);
}

TEST_F(OwnKernel, IsStoppedWhenEndless)
{
    const Json failure =
        answerTo(edited("if (i < count)", "while (count == 1001) ((volatile global int *)output)[0] = 1;\n"
                                          "if (i < count)"));
    EXPECT_EQ(failure.at("failed"), true);
    EXPECT_NE(failure.at("reason").get<std::string>().find("still running after 10 s"), std::string::npos) << failure;
}

TEST_F(OwnKernel, CostsOnlyItselfWhenItCrashes)
{
    const Json failure = answerTo(edited("output[i] =", "output[i + (count << 40)] ="));
    EXPECT_EQ(failure.at("failed"), true) << failure;
}

TEST_F(OwnKernel, IsToldOfAnImpossibleShape)
{
    EXPECT_EQ(answerTo(edited("ITEMS_X 1", "ITEMS_X 0")).at("reason"), "ITEMS_X is 0, but must be at least 1.");
    EXPECT_EQ(answerTo(edited("THREADS_Y 1", "THREADS_Y 8")).at("reason"),
              "THREADS_X times THREADS_Y is 2048, but a block has at most 1024 threads.");
}

TEST_F(OwnKernel, IsRefusedWhenItIsNoKernelOfOurs)
{
    const std::pair<std::string, std::string> cases[] = {
        {"", "must define one of these kernels: scale, "},
        {"kernel void rescale() {}", "must define one of these kernels: scale, "},
        {std::string("k\0e\0", 4), "is not plain text"},
        {std::string((1 << 20) + 1, ' '), "over the limit of 1 MiB"},
    };
    for (const auto &[source, complaint] : cases) {
        const std::string message = run(source, 2).back().at("message");
        EXPECT_NE(message.find(complaint), std::string::npos) << message;
    }
}

TEST(CompilerLog, IsReadInEachCompilersFormat)
{
    const std::vector<Diagnostic> found =
        diagnosticsIn("NVRTC 11.8 for sm_61 could not compile a (2).cu:\n"
                      "a (2).cu(12): error: identifier \"x\" is undefined\n"
                      "      puts(\"b.cu(99): error: only source\");\n"
                      "a (2).cu(3): warning #177-D: variable \"y\" was declared but never referenced\n"
                      "a (2).cu(1): catastrophic error: cannot open source file \"stdio.h\"\n"
                      "error: /tmp/tempfile_ab.cl:7:21 <Spelling=/tmp/tempfile_ab.cl:2:9>: expected ')'\n"
                      "<kernel>:8:5: error: use of undeclared identifier 'z'\n"
                      "1 error detected in the compilation of \"a (2).cu\".\n");
    std::vector<std::string> seen;
    seen.reserve(found.size());
    for (const Diagnostic &each : found) {
        seen.push_back(std::to_string(each.line) + ':' + std::to_string(each.column.value_or(0))
                       + (each.isError ? " error " : " warning ") + each.message.substr(0, 8));
    }
    EXPECT_EQ(seen, (Words{"12:0 error identifi", "3:0 warning variable", "1:0 error cannot o", "7:21 error expected",
                           "8:5 error use of u"}));
}

} // namespace
} // namespace runner::test
