#include "core/bench/Amdahl.h"
#include "core/bench/RunCsv.h"
#include "tests/testlab/SampleRuns.h"
#include "tests/testlab/Testing.h"

#include <QScopeGuard>

namespace gpudesk {
namespace {

TEST(BenchRun, TheBaselineIsTheHostsFastestVerifiedCpuVersionOfTheSameProblemThatIsNotForTeaching)
{
    const QJsonObject fast = sampleResult("matmul", "cpu", "tuned", 0.1);
    const BenchRun run =
        sampleRun({sampleResult("matmul", "cuda", "tuned", 1, 3), sampleResult("matmul", "cpu", "tuned", 10),
                   sampleResult("matmul", "cpu", "openblas", 8), sampleResult("matmul", "cpu", "naive", 2),
                   sampleResult("matmul", "cpu", "wrong", std::nullopt), sampleResult("matmul", "cpu", "bitonic", 2),
                   with(fast, {{"precision", "fp64"}}), with(fast, {{"operation", "dot"}}),
                   with(fast, {{"columns", 7}}), with(fast, {{"host", "b"}})});
    EXPECT_EQ(run.speedupOf(run.results[0]).kernelOnly, 8);
    EXPECT_EQ(run.speedupOf(run.results[0]).withTransfers, 2);
    EXPECT_EQ(run.speedupOf(run.results[4]).kernelOnly, std::nullopt);
    EXPECT_TRUE(run.hasWrongAnswer());
}

TEST(BenchRun, HasNoSpeedupWithoutACpuResult)
{
    const BenchRun run =
        sampleRun({sampleResult("scale", "cuda", "tuned", 1), sampleResult("scale", "cpu", "naive", 9)});
    EXPECT_TRUE(run.toJson()["results"][0]["speedup"].isNull());
    EXPECT_TRUE(compareWithCpu(run).isEmpty());
}

TEST(BenchRun, ComparesTheBestOfEachDevice)
{
    const QList<Comparison> comparisons = compareWithCpu(
        sampleRun({sampleResult("matmul", "cpu", "tuned", 8), sampleResult("matmul", "cuda", "tuned", 2),
                   sampleResult("matmul", "cuda", "cublas", 1), sampleResult("matmul", "opencl", "tuned", 4),
                   sampleResult("matmul", "opencl", "naive", 3), sampleResult("matmul", "opencl", "own", 0.5)}));
    ASSERT_EQ(comparisons.size(), 1);
    ASSERT_EQ(comparisons[0].entries.size(), 2);
    EXPECT_EQ(comparisons[0].entries[0].result.variant, "cublas");
    EXPECT_EQ(comparisons[0].entries[1].speedup.kernelOnly, 2);
    EXPECT_EQ(comparisons[0].own.at(0).speedup.kernelOnly, 16);
}

TEST(RunCsv, IgnoresTheLocaleAndKeepsTextAsText)
{
    const auto restoreLocale = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
    QLocale::setDefault(QLocale("pl_PL"));
    QJsonObject result = sampleResult("scale", "cpu", "tuned", 0.25);
    result["device"] = "=cmd|\"a,b\"";
    result["size"] = 268435456;
    EXPECT_THAT(runToCsv(sampleRun({result})),
                Says("\r\nscale,cpu,tuned,fp32,a,\"'=cmd|\"\"a,b\"\"\",268435456,true,,0.25,,4,GB/s,1,,"));
}

TEST(Amdahl, GivesTheWholeProgramsGainAndItsCeiling)
{
    const Comparison comparison =
        compareWithCpu(sampleRun({sampleResult("fft", "cpu", "tuned", 8), sampleResult("fft", "cuda", "tuned", 1, 15)}))
            .at(0);
    const Amdahl kernel = must(Amdahl::of(comparison, Amdahl::Measure::KernelOnly, 0.8));
    EXPECT_DOUBLE_EQ(kernel.gain(), 10.0 / 3);
    EXPECT_THAT(kernel.describe(), AllOf(Says("80 %"), Says("3.33×"), Says("past 5.00×"), Says("other 20 %")));
    EXPECT_DOUBLE_EQ(must(Amdahl::of(comparison, Amdahl::Measure::WithTransfers, 0.5)).gain(), 2.0 / 3);
    EXPECT_EQ((Amdahl{8, 0}.gain()), 1);
    EXPECT_EQ((Amdahl{8, 1}.gain()), 8);
    EXPECT_EQ((Amdahl{8, 1}.ceiling()), std::nullopt);
    EXPECT_THAT(outcomeOf(Amdahl::of({}, Amdahl::Measure::KernelOnly, 0.5)), Says("no-speedup:"));
}

} // namespace
} // namespace gpudesk
