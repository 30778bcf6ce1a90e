#include "core/demo/Demo.h"
#include "tests/core/inventory/Polling.h"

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

TEST_P(HostSourceContract, KeepsItsFactsThroughLaterReadings)
{
    must(source->refresh("gpu1"));
    EXPECT_EQ(must(source->refreshFacts("gpu1")).facts.value().takenAt, testNow);
    EXPECT_NE(must(source->refresh("gpu1")).facts.value().kernel, "");
}

TEST_P(HostSourceContract, EndsNoProcessThatItCannotVouchFor)
{
    const GpuProcess unverified{99999999, must(source->refresh("gpu1")).login, "train", {}};
    EXPECT_THAT(outcomeOf(await(source->endProcess("gpu1", unverified, Ending::Ask))), Says("forbidden:"));
}

TEST_P(HostSourceContract, KeepsTheFocusedHostFresh)
{
    source->setFocus("gpu1");
    source->startWatching();
    ASSERT_TRUE(eventually([&] { return source->snapshot("gpu1").state == HostState::Ok; }));
    clock.advance(1min);
    EXPECT_TRUE(eventually([&] { return source->snapshot("gpu1").takenAt == clock.now(); }));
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
