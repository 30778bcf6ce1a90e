#include "core/compare/Ranking.h"

#include "tests/testlab/SampleRuns.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

QJsonObject matmulIn(std::optional<double> seconds, const QJsonObject &changes = {})
{
    return with(sampleResult("matmul", "cuda", "tuned", seconds), changes);
}

class GpuRanking : public testing::Test
{
protected:
    void addCard(const QString &host, const QString &model, bool seen = true)
    {
        m_lab.hosts.emplaceBack().name = host;
        m_gpus.set(host, {{0, 0, model, seen ? "GPU-" + host : QString(), {}, std::nullopt, seen, false}});
    }

    /// Each run is later than the one before.
    void measure(const QString &host, const QString &model, const QList<QJsonObject> &results, const QString &uuid = {})
    {
        const QString card = uuid.isEmpty() ? "GPU-" + host : uuid;
        BenchRun &run = m_runs.emplaceBack();
        run.id = QString::number(m_runs.size());
        run.startedAt = Instant(m_runs.size() * 1h);
        RunHost &runHost = run.hosts.emplaceBack(RunHost{host});
        for (const char *id : {"cuda:0", "opencl:0"})
            runHost.devices << QJsonObject{{"id", id}, {"name", model}, {"uuid", card}};
        for (const QJsonObject &result : results)
            run.results << BenchResult::fromJson(with(result, {{"host", host}, {"device", model}}));
    }

    void addMeasured(const QString &host, const QList<QJsonObject> &results)
    {
        addCard(host, "Model " + host);
        measure(host, "Model " + host, results);
    }

    QList<Ranking> rankings(std::optional<qint64> size = {}) const { return rankGpus(m_runs, m_lab, m_gpus, size); }
    Standing standingOf(const QString &host) const { return *rankings().at(0).find(host, 0); }

    QString places() const
    {
        QStringList words;
        for (const Standing &standing : rankings().value(0).standings)
            words << standing.host + QString::number(standing.place);
        return words.join(' ');
    }

    Lab m_lab;
    GpuTable m_gpus;
    QList<BenchRun> m_runs;
};

TEST_F(GpuRanking, SharesAPlaceWithinNoiseOfItsFirstButNotAlongAChain)
{
    addMeasured("c", {matmulIn(1.06)});
    addMeasured("a", {matmulIn(1.00)});
    addCard("e", "Never measured");
    addMeasured("d", {matmulIn(4)});
    addMeasured("b", {matmulIn(1.03)});

    EXPECT_EQ(places(), "a1 b1 c3 d4 e0");
    EXPECT_EQ(rankings()[0].speedOf("d", 0), 0.25);
    EXPECT_EQ(rankings()[0].speedOf("e", 0), std::nullopt);
    EXPECT_EQ(rankings()[0].speedOf("nowhere", 0), std::nullopt);
    EXPECT_EQ(standingOf("e").note, "Not measured.");
}

TEST_F(GpuRanking, TakesTheLatestSoundResultOfTheBestVersion)
{
    addMeasured("a", {matmulIn(0.1, {{"variant", "cublas"}})});
    measure("a", "Model a", {matmulIn(0.5, {{"variant", "cublas"}}), matmulIn(0.01, {{"variant", "naive"}})});
    measure("a", "Model a",
            {matmulIn(0.2, {{"variant", "cublas"}, {"disturbed", "Busy."}}), matmulIn(1),
             matmulIn(0.01, {{"variant", "own"}}), matmulIn(0.01, {{"device_count", 2}})});

    EXPECT_EQ(standingOf("a").rate(), 2);
    EXPECT_EQ(standingOf("a").runId, "2");
}

TEST_F(GpuRanking, KeepsPrecisionsApartAndFindsThemByName)
{
    addMeasured("a", {matmulIn(8, {{"precision", "fp64"}}), matmulIn(1)});

    EXPECT_EQ(rankingsNamed(rankings(), "matmul")->at(0).speedOf("a", 0), 1);
    EXPECT_EQ(rankingsNamed(rankings(), "matmul FP64")->at(0).speedOf("a", 0), 0.125);
    EXPECT_EQ(rankingsNamed(rankings(), "fft").error().message,
              "No GPU of the lab has a figure for \"fft\". There are figures for: matmul.");
}

TEST_F(GpuRanking, RanksOnlyComparableSizes)
{
    addMeasured("a", {matmulIn(1, {{"size", 4096}})});
    addMeasured("half", {matmulIn(2, {{"size", 2048}})});
    addMeasured("small", {matmulIn(0.001, {{"size", 768}})});
    addMeasured("brief", {matmulIn(1e-5, {{"size", 2048}})});

    EXPECT_EQ(rankings(4096)[0].find("half", 0)->note, "At size 2048.");
    EXPECT_EQ(rankings(4096)[0].speedOf("brief", 0), std::nullopt);
    EXPECT_EQ(standingOf("small").note, "Measured only at other sizes, such as 768.");
    EXPECT_EQ(rankings(768)[0].standings[0].host, "small");
}

TEST_F(GpuRanking, LendsAFigureToTheSameModelOnly)
{
    addCard("twin", "NVIDIA GeForce RTX 2080");
    addCard("declared", "RTX 2080", false);
    addCard("ti", "RTX 2080 Ti", false);
    addCard("a", "NVIDIA GeForce RTX 2080");
    measure("a", "NVIDIA GeForce RTX 2080", {matmulIn(1)});

    EXPECT_EQ(places(), "a1 twin1 declared1 ti0");
    EXPECT_FALSE(standingOf("a").isBorrowed);
    EXPECT_EQ(standingOf("twin").note, "Borrowed from the same model on a.");
}

TEST_F(GpuRanking, SaysWhyACardHasNoFigure)
{
    addMeasured("a", {matmulIn(1)});
    addMeasured("busy", {matmulIn(1, {{"disturbed", "Busy."}})});
    addCard("wrong", "Model a");
    measure("wrong", "Model a", {matmulIn(std::nullopt)});
    addCard("replaced", "New model");
    measure("replaced", "Old model", {matmulIn(1)}, "GPU-old");
    addCard("sliced", "A100");
    measure("sliced", "A100 MIG 1g.10gb", {matmulIn(1)});

    EXPECT_EQ(places(), "a1 busy0 wrong0 replaced0 sliced0");
    EXPECT_EQ(standingOf("busy").note, "Its results were disturbed.");
    EXPECT_EQ(standingOf("wrong").note, "It gave a wrong answer in its latest run.");
}

} // namespace
} // namespace gpudesk
