#include "core/bench/Findings.h"
#include "core/bench/KernelVerdict.h"
#include "tests/testlab/SampleRuns.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

TEST(Findings, ScalingIsAgainstTheTunedVersionOnTheFirstOfTheDevices)
{
    const QJsonObject gpu = sampleResult("nbody", "cuda", "tuned", 1.9);
    const BenchRun run =
        sampleRun({sampleResult("nbody", "cuda", "cublas", 0.1), with(gpu, {{"device_id", "cuda:1"}, {"rate", 7}}), gpu,
                   with(gpu, {{"device_id", "cuda:0+cuda:1"}, {"device_count", 2}, {"rate", 1}})});
    EXPECT_EQ(describeScaling(run, run.results[3]), "2 devices: 1.90×, 95 % efficiency");
    EXPECT_DOUBLE_EQ(run.toJson()["results"][3]["scaling"].toDouble(), 1.9);
    EXPECT_TRUE(run.toJson()["results"][1]["scaling"].isNull());
}

TEST(Findings, BreakEvenIsWhereTheDeviceStaysAhead)
{
    const auto describe = [](const QList<double> &secondsWithTransfers) {
        QJsonArray results;
        for (int i = 0; i < secondsWithTransfers.size(); ++i) {
            results << with(sampleResult("scan", "cpu", "tuned", 1), {{"size", 1000 << i}})
                    << with(sampleResult("scan", "cuda", "tuned", 0.1, secondsWithTransfers[i] - 0.1),
                            {{"size", 1000 << i}});
        }
        const BenchRun run = sampleRun(results);
        return describeBreakEven(compareWithCpu(run), run.results[0]);
    };
    EXPECT_THAT(describe({0.5, 2, 0.9, 0.5}), Says("breaks even between n = 2,000 and 4,000"));
    EXPECT_THAT(describe({0.9, 0.5}), Says("at every size, from n = 1,000"));
    EXPECT_THAT(describe({0.5, 2}), Says("still faster on the CPU at n = 2,000"));
    EXPECT_EQ(describe({0.5}), "");
}

TEST(Findings, TheMatlabTrialIsToldWithAndWithoutGather)
{
    BenchRun run = sampleRun({sampleResult("matmul", "cpu", "openblas", 8),
                              with(sampleResult("matmul", "cuda", "cublas", 1, 3), {{"median_with_result_s", 2}})});
    EXPECT_EQ(describeMatlabTrial(run, compareWithCpu(run).at(0)), QStringList());
    run.preset = "matlab";
    EXPECT_THAT(describeMatlabTrial(run, compareWithCpu(run).at(0)),
                AllOf(Contains(Says("left on the device (CUDA, cuBLAS): 1.00 s, 8.00× as fast")),
                      Contains(Says("gather(C), which brings it back: 2.00 s, 4.00× as fast"))));
    EXPECT_EQ(run.toJson()["results"][1]["speedup_with_result"], 4);
}

TEST(Findings, AnOwnKernelIsJudgedByItsWorstOutcome)
{
    const QJsonObject own = with(sampleResult("scale", "cuda", "own", 4), {{"kernel_file", "my.cu"}});
    BenchRun run = sampleRun({sampleResult("scale", "cuda", "tuned", 1), own});
    EXPECT_THAT(KernelVerdict::of(run)->sentence, AllOf(Says("my.cu is right"), Says("0.250× the speed of the tuned")));
    EXPECT_EQ(faultOf(run), std::nullopt);

    run.skipped << SkippedVersion::fromJson(with(own, {{"failed", true}, {"reason", "It was stopped."}}));
    EXPECT_THAT(outcomeOf(Result<>(*faultOf(run))), AllOf(Says("version-failed:"), Says("It was stopped.")));
    run.results << BenchResult::fromJson(with(own, {{"verified", false}, {"problem", "Element 7 differs."}}));
    EXPECT_THAT(outcomeOf(Result<>(*faultOf(run))), AllOf(Says("wrong-answer:"), Says("Element 7 differs.")));

    const QJsonObject error{{"line", 3}, {"severity", "error"}, {"message", "no"}};
    run.skipped << SkippedVersion::fromJson(with(own, {{"diagnostics", QJsonArray{error}}}));
    EXPECT_EQ(faultOf(run)->code, "compile-error");
    EXPECT_EQ(KernelVerdict::of(run)->diagnostics.at(0).describe("src/my.cu"), "src/my.cu:3: error: no");
}

} // namespace
} // namespace gpudesk
