#include "core/bench/Comparison.h"
#include "core/bench/RunCsv.h"
#include "core/bench/RunStore.h"
#include "tests/testlab/SampleRuns.h"
#include "tests/testlab/Testing.h"

#include <QScopeGuard>
#include <QTemporaryDir>

namespace gpudesk {
namespace {

BenchRun runOf(const QJsonArray &results)
{
    return BenchRun::fromJson(
        {{"run", RunStore::newId(testNow)}, {"started", formatIso(testNow)}, {"host", "a"}, {"results", results}});
}

TEST(BenchRun, TheBaselineIsTheFastestVerifiedCpuVersionThatIsNotNaive)
{
    QJsonObject otherPrecision = sampleResult("matmul", "cpu", "tuned", 0.1);
    otherPrecision["precision"] = "fp64";
    const BenchRun run =
        runOf({sampleResult("matmul", "cuda", "tuned", 1, 3), sampleResult("matmul", "cpu", "tuned", 10),
               sampleResult("matmul", "cpu", "openblas", 8), sampleResult("matmul", "cpu", "naive", 2),
               sampleResult("matmul", "cpu", "wrong", std::nullopt), otherPrecision});
    EXPECT_EQ(run.speedupOf(run.results[0]).kernelOnly, 8);
    EXPECT_EQ(run.speedupOf(run.results[0]).withTransfers, 2);
    EXPECT_EQ(run.speedupOf(run.results[4]).kernelOnly, std::nullopt);
    EXPECT_TRUE(run.hasWrongAnswer());
}

TEST(BenchRun, HasNoSpeedupWithoutACpuResult)
{
    const BenchRun run = runOf({sampleResult("scale", "cuda", "tuned", 1), sampleResult("scale", "cpu", "naive", 9)});
    EXPECT_TRUE(run.toJson()["results"][0]["speedup"].isNull());
    EXPECT_TRUE(compareWithCpu(run).isEmpty());
}

TEST(BenchRun, ComparesTheBestOfEachDevice)
{
    const QList<Comparison> comparisons =
        compareWithCpu(runOf({sampleResult("matmul", "cpu", "tuned", 8), sampleResult("matmul", "cuda", "tuned", 2),
                              sampleResult("matmul", "cuda", "cublas", 1), sampleResult("matmul", "opencl", "tuned", 4),
                              sampleResult("matmul", "opencl", "naive", 3)}));
    ASSERT_EQ(comparisons.size(), 1);
    ASSERT_EQ(comparisons[0].entries.size(), 2);
    EXPECT_EQ(comparisons[0].entries[0].result.variant, "cublas");
    EXPECT_EQ(comparisons[0].entries[1].speedup.kernelOnly, 2);
}

TEST(RunCsv, IgnoresTheLocaleAndKeepsTextAsText)
{
    const auto restoreLocale = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
    QLocale::setDefault(QLocale("pl_PL"));
    QJsonObject result = sampleResult("scale", "cpu", "tuned", 0.25);
    result["device"] = "=cmd|\"a,b\"";
    result["size"] = 268435456;
    EXPECT_THAT(runToCsv(runOf({result})),
                Says("\r\nscale,cpu,tuned,fp32,a,\"'=cmd|\"\"a,b\"\"\",268435456,true,,0.25,,4,GB/s,1,,"));
}

TEST(RunStore, GivesBackWhatItWasGivenAndRefusesWhatItCannotRead)
{
    const QTemporaryDir folder;
    RunStore store(folder.filePath("runs"));
    EXPECT_EQ(must(store.ids()), QStringList());
    const BenchRun run = runOf({sampleResult("scale", "cpu", "tuned", 1)});
    must(store.save(run));
    EXPECT_EQ(must(store.load(run.id)).toJson(), run.toJson());
    EXPECT_EQ(RunStore::startOf(must(store.ids()).at(0)), testNow);

    putFile(folder.filePath("runs/newer.json"), R"({"format": 2})");
    putFile(folder.filePath("runs/cut.json"), R"({"format": 1, "results": [)");
    EXPECT_THAT(outcomeOf(await(store.load("newer"))), Says("newer-format:"));
    EXPECT_THAT(outcomeOf(await(store.load("cut"))), Says("damaged"));
    EXPECT_THAT(outcomeOf(await(store.load("../runs/" + run.id))), Says("not-found:"));
}

} // namespace
} // namespace gpudesk
