#include "core/bench/Benchmark.h"
#include "core/booking/EmbeddedLedger.h"
#include "core/inventory/HostPoller.h"
#include "tests/testlab/TestLab.h"

#include <QDir>

#include <csignal>

namespace gpudesk {
namespace {

struct RemoteBenchmark : testing::Test
{
    RemoteBenchmark()
    {
        request.targets = {{client.lab.hosts[0]}};
        request.workloads = QStringList{"scale"};
        request.backends = QStringList{"cpu"};
        request.sizes = QStringList{"4096"};
        request.quick = true;
    }

    std::unique_ptr<Benchmark> start()
    {
        const auto decline = [](const QString &, const QString &) -> Reply<bool> { return false; };
        return std::make_unique<Benchmark>(BenchServices{access, store, hosts, ledger, clock}, request, decline);
    }

    /// A run that goes on for minutes, once its first result is in.
    std::unique_ptr<Benchmark> startLongRun()
    {
        request.quick = false;
        for (int size = 1; size < 1000; ++size)
            request.sizes << QString::number(size);
        std::unique_ptr<Benchmark> benchmark = start();
        EXPECT_TRUE(eventually([&] { return !benchmark->run().results.isEmpty(); }));
        EXPECT_TRUE(isRunnerAlive());
        return benchmark;
    }

    QString installFolder() const { return servers.homeOf("gpu1") + "/.cache/gpudesk"; }
    QString installedRunner() const
    {
        return QDir(installFolder()).entryInfoList({"runner-*"}).at(0).filePath() + "/gpudesk-runner";
    }
    bool isRunnerAlive() const { return isProcessRunning(installFolder()); }

    TestLab servers;
    TestClient client{servers, R"(hosts = [{name = "gpu1"}])"};
    RunnerAccess access{client.lab, client.shells, programPath("gpudesk-runner")};
    RunStore store{client.data.filePath("runs")};
    ManualClock clock{testNow};
    HostPoller hosts{client.lab, client.shells, clock};
    EmbeddedLedger ledger{client.data.filePath("ledger.sqlite"), client.lab, clock, "me"};
    BenchRequest request;
};

TEST_F(RemoteBenchmark, CopiesTheRunnerOnceAndAgainOnlyIfItIsDamaged)
{
    const auto copiesFor = [&] {
        int copies = 0;
        RunnerCall call(access, client.lab.hosts[0], {"workloads"});
        QObject::connect(&call, &RunnerCall::preparing, [&] { ++copies; });
        must(call.outcome());
        return copies;
    };
    EXPECT_EQ(copiesFor(), 1);
    EXPECT_EQ(copiesFor(), 0);
    EXPECT_FALSE(QFileInfo(installedRunner() + "/..").permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));

    ASSERT_TRUE(QFile::resize(installedRunner(), 1000));
    EXPECT_EQ(copiesFor(), 1);
    EXPECT_TRUE(contentsOf(installedRunner()) == contentsOf(access.localRunner));
}

TEST_F(RemoteBenchmark, StoresVerifiedResults)
{
    const std::unique_ptr<Benchmark> benchmark = start();
    must(benchmark->outcome());
    const BenchRun stored = must(store.load(benchmark->run().id));
    EXPECT_EQ(stored.hosts.at(0).name, "gpu1");
    EXPECT_EQ(stored.interruption(), "");
    ASSERT_EQ(stored.results.size(), 1);
    EXPECT_TRUE(stored.results[0].verified);
    EXPECT_EQ(stored.results[0].size, 4096);
}

TEST_F(RemoteBenchmark, CancellingEndsTheRunnerAndKeepsWhatIsFinished)
{
    const std::unique_ptr<Benchmark> benchmark = startLongRun();
    benchmark->cancel();
    EXPECT_THAT(outcomeOf(await(benchmark->outcome())), Says("cancelled:"));
    EXPECT_TRUE(eventually([&] { return !isRunnerAlive(); }, 20s));
    EXPECT_THAT(must(store.load(benchmark->run().id)).caveats(), Contains(Says("incomplete")));
}

TEST_F(RemoteBenchmark, TheRunnerEndsWithTheConnection)
{
    const std::unique_ptr<Benchmark> benchmark = startLongRun();
    servers.signalConnections(SIGKILL);
    EXPECT_THAT(outcomeOf(await(benchmark->outcome())), Says("unreachable:"));
    EXPECT_TRUE(eventually([&] { return !isRunnerAlive(); }, 20s));
    EXPECT_FALSE(must(store.load(benchmark->run().id)).results.isEmpty());
}

TEST_F(RemoteBenchmark, ALostConnectionCostsNeitherItsFinishedResultsNorTheOtherHost)
{
    request.targets.append({client.lab.localHost()});
    for (int size = 1; size < 20; ++size)
        request.sizes << QString::number(size);
    const std::unique_ptr<Benchmark> benchmark = start();
    const auto countOn = [](const BenchRun &run, const char *host) {
        return std::ranges::count(run.results, host, &BenchResult::host);
    };
    ASSERT_TRUE(eventually([&] { return countOn(benchmark->run(), "gpu1") > 0; }));
    servers.signalConnections(SIGKILL);
    EXPECT_THAT(outcomeOf(await(benchmark->outcome())), Says("unreachable: gpu1: "));

    ASSERT_EQ(must(store.ids()).size(), 1);
    const BenchRun stored = must(store.load(benchmark->run().id));
    EXPECT_THAT(countOn(stored, "gpu1"), AllOf(testing::Gt(0), testing::Lt(20)));
    EXPECT_EQ(countOn(stored, "local"), 20);
    EXPECT_NE(stored.hosts.at(0).interruption, "");
    EXPECT_EQ(stored.hosts.at(1).interruption, "");
}

TEST_F(RemoteBenchmark, ClosingInTheMiddleStoresEveryFinishedResult)
{
    std::unique_ptr<Benchmark> benchmark = startLongRun();
    ASSERT_TRUE(eventually([&] { return benchmark->run().results.size() >= 2; }));
    const BenchRun run = benchmark->run();
    benchmark.reset();
    const BenchRun stored = must(store.load(run.id));
    EXPECT_EQ(stored.results.size(), run.results.size());
    EXPECT_THAT(stored.interruption(), Says("closed before its end"));
}

TEST_F(RemoteBenchmark, TextFromTheUserStaysText)
{
    request.workloads = QStringList{"$(touch " + servers.homeOf("gpu1") + "/oops)"};
    const std::unique_ptr<Benchmark> benchmark = start();
    EXPECT_THAT(outcomeOf(await(benchmark->outcome())), AllOf(Says("bad-arguments:"), Says("$(touch")));
    EXPECT_FALSE(QFile::exists(servers.homeOf("gpu1") + "/oops"));
    EXPECT_EQ(must(store.ids()), QStringList());
}

} // namespace
} // namespace gpudesk
