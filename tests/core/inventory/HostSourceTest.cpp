#include "core/demo/Demo.h"
#include "core/inventory/HostPoller.h"
#include "core/lab/Person.h"
#include "tests/testlab/TestLab.h"

#include <QTcpServer>

namespace gpudesk {
namespace {

/// What every HostSource promises, for a lab whose one host has two GPUs.
struct HostSourceContract : testing::TestWithParam<bool>
{
    TestLab servers;
    TestClient client{servers, R"(hosts = [{name = "gpu1", gpus = ["2x H100 80GB"]}])"};
    ManualClock clock{testNow};
    std::unique_ptr<HostSource> source = makeSource();

    std::unique_ptr<HostSource> makeSource()
    {
        if (GetParam())
            return std::make_unique<DemoHosts>(client.lab, clock, "me");
        return std::make_unique<HostPoller>(client.lab, client.shells, clock);
    }
};

INSTANTIATE_TEST_SUITE_P(, HostSourceContract, testing::Bool(),
                         [](const auto &test) { return test.param ? "Demo" : "Poller"; });

TEST_P(HostSourceContract, IsPendingUntilAskedAndThenRemembers)
{
    EXPECT_EQ(source->snapshot("gpu1").state, HostState::Pending);
    int announced = 0;
    QObject::connect(source.get(), &HostSource::snapshotChanged, [&] { ++announced; });

    const HostSnapshot snapshot = must(source->refresh("gpu1"));
    EXPECT_EQ(announced, 1);
    EXPECT_EQ(snapshot.host, "gpu1");
    EXPECT_EQ(snapshot.takenAt, testNow);
    EXPECT_EQ(snapshot.gpus.size(), 2);
    EXPECT_EQ(source->snapshot("gpu1").toJson(), snapshot.toJson());
    EXPECT_THAT(outcomeOf(await(source->refresh("gpu9"))), Says("no host \"gpu9\""));
}

TEST_P(HostSourceContract, KeepsTheFocusedHostFresh)
{
    source->setFocus("gpu1");
    source->startWatching();
    ASSERT_TRUE(eventually([&] { return source->snapshot("gpu1").state == HostState::Ok; }));
    clock.advance(1min);
    EXPECT_TRUE(eventually([&] { return source->snapshot("gpu1").takenAt == clock.now(); }));
}

struct Polling : testing::Test
{
    HostPoller &poller(const QString &labFile)
    {
        client.emplace(servers, labFile);
        return source.emplace(client->lab, client->shells, clock);
    }

    TestLab servers{3};
    SystemClock clock;
    std::optional<TestClient> client;
    std::optional<HostPoller> source;
};

TEST_F(Polling, NamesTheOwnersThatTheHostCanFind)
{
    putFile(servers.path("gpu2/report.xml"), TestLab::nvidiaSmiReport(1, 99999999));
    HostPoller &hosts = poller(R"(hosts = [{name = "gpu[1-2]"}])");
    const HostSnapshot snapshot = must(hosts.refresh("gpu1"));
    EXPECT_EQ(snapshot.login, servers.login());
    EXPECT_EQ(snapshot.gpus.at(0).processes.at(0).user, localUserName());
    EXPECT_EQ(must(hosts.refresh("gpu2")).gpus.at(0).processes.at(0).user, "");
}

TEST_F(Polling, TellsABrokenDriverFromAMissingTool)
{
    servers.setNvidiaSmi("gpu1", "echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18");
    HostPoller &hosts = poller(R"(hosts = [{name = "gpu[1-2]"}])");
    const HostSnapshot broken = must(hosts.refresh("gpu1"));
    EXPECT_EQ(broken.state, HostState::DriverFault);
    EXPECT_THAT(broken.problem, Says("version mismatch"));

    if (QFile::exists("/usr/bin/nvidia-smi"))
        GTEST_SKIP() << "This computer has a real nvidia-smi, which the test hosts would find.";
    QFile::remove(servers.path("gpu2/bin/nvidia-smi"));
    EXPECT_EQ(must(hosts.refresh("gpu2")).state, HostState::NoGpuTool);
}

TEST_F(Polling, SilentHostsHoldUpNoOther)
{
    QTcpServer silent;
    ASSERT_TRUE(silent.listen(QHostAddress::LocalHost));
    HostPoller &hosts = poller(QString(R"(timeout = "1h"
                                          hosts = [{name = "mute[1-20]", ssh = "127.0.0.1:%1"}, {name = "gpu1"}])")
                                   .arg(silent.serverPort()));
    hosts.startWatching();
    EXPECT_TRUE(eventually([&] { return hosts.snapshot("gpu1").state == HostState::Ok; }));
    EXPECT_EQ(hosts.snapshot("mute1").state, HostState::Pending);
}

TEST_F(Polling, ReachesARoomThroughAnSshdWithDefaultLimits)
{
    HostPoller &hosts = poller(R"(hosts = [{name = "des[01-40]", ssh = "gpu1"}])");
    QList<Reply<HostSnapshot>> replies;
    for (const QString &name : client->lab.hostNames())
        replies << hosts.refresh(name);
    for (const Reply<HostSnapshot> &reply : std::as_const(replies))
        EXPECT_EQ(must(reply).problem, "");
}

TEST_F(Polling, AsksAHungToolOnceAndLeavesNothingBehind)
{
    const QString calls = servers.homeOf("gpu1") + "/calls";
    servers.setNvidiaSmi("gpu1", "echo >> " + calls.toUtf8() + "; sleep 600; true");
    HostPoller &hosts = poller("timeout = \"2s\"\nhosts = [{name = \"gpu1\"}]");
    EXPECT_THAT(must(hosts.refresh("gpu1")).problem, Says("nvidia-smi did not answer within 2 s"));
    EXPECT_EQ(must(hosts.refresh("gpu1")).state, HostState::Timeout);
    EXPECT_EQ(contentsOf(calls).size(), 1);

    ASSERT_TRUE(isProcessRunning(servers.path("gpu1/bin/nvidia-smi")));
    EXPECT_TRUE(eventually([&] { return !isProcessRunning(servers.path("gpu1/bin/nvidia-smi")); }));
    servers.setGpus("gpu1", 1);
    EXPECT_TRUE(eventually([&] { return must(hosts.refresh("gpu1")).state == HostState::Ok; }));
}

TEST_F(Polling, RetriesAFaultButNotARefusedLogin)
{
    servers.setNvidiaSmi("gpu2", "exit 9");
    HostPoller &hosts = poller(R"(hosts = [{name = "gpu1", ssh = "stranger@gpu1"}, {name = "gpu2"}])");
    hosts.startWatching();
    EXPECT_EQ(must(hosts.refresh("gpu1")).state, HostState::LoginFailed);
    EXPECT_EQ(must(hosts.refresh("gpu2")).state, HostState::DriverFault);

    servers.setGpus("gpu2", 1);
    EXPECT_TRUE(eventually([&] { return hosts.snapshot("gpu2").state == HostState::Ok; }));
    EXPECT_EQ(servers.logged("Invalid user stranger"), 1);
}

} // namespace
} // namespace gpudesk
