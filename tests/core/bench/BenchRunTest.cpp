#include "core/bench/Comparison.h"
#include "core/bench/RunCsv.h"
#include "core/bench/RunStore.h"
#include "tests/testlab/SampleRuns.h"
#include "tests/testlab/Testing.h"

#include <QJsonDocument>
#include <QScopeGuard>
#include <QTemporaryDir>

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

TEST(RunStore, GivesBackWhatItWasGivenAndRefusesWhatItCannotRead)
{
    const QTemporaryDir folder;
    RunStore store(folder.filePath("runs"));
    EXPECT_EQ(must(store.ids()), QStringList());
    const BenchRun run = sampleRun({sampleResult("scale", "cpu", "tuned", 1)});
    must(store.save(run));
    EXPECT_EQ(must(store.load(run.id)).toJson(), run.toJson());
    EXPECT_EQ(RunStore::startOf(must(store.ids()).at(0)), testNow);

    putFile(folder.filePath("runs/newer.json"), R"({"format": 3})");
    putFile(folder.filePath("runs/cut.json"), R"({"format": 1, "results": [)");
    EXPECT_THAT(outcomeOf(await(store.load("newer"))), Says("newer-format:"));
    EXPECT_THAT(outcomeOf(await(store.load("cut"))), Says("damaged"));
    EXPECT_THAT(outcomeOf(await(store.load("../runs/" + run.id))), Says("not-found:"));
}

TEST(RunStore, OpensARunOfFormat1WithEveryFieldAsItWas)
{
    const QTemporaryDir folder;
    const QByteArray file = contentsOf(sourcePath("tests/data/run-format-1.json"));
    putFile(folder.filePath("old.json"), file);
    RunStore store(folder.path());
    const QJsonObject opened = must(store.load("old")).toJson();

    const QJsonObject stored = QJsonDocument::fromJson(file).object();
    for (const char *key : {"run", "host", "started", "runner", "devices", "peaks", "unavailable", "interruption"})
        EXPECT_EQ(opened[key], stored[key]) << key;
    ASSERT_EQ(opened["results"].toArray().size(), 10);
    for (int i = 0; i < 10; ++i) {
        const QJsonObject result = opened["results"][i].toObject();
        EXPECT_EQ(with(result, stored["results"][i].toObject()), result);
    }
}

} // namespace
} // namespace gpudesk
