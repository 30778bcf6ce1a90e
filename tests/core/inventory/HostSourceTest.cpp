#include "core/client/ServerHosts.h"
#include "core/demo/Demo.h"
#include "core/server/HostsService.h"
#include "tests/core/inventory/Polling.h"

#include <QElapsedTimer>
#include <QScopeGuard>
#include <QTcpServer>

#include <sys/resource.h>

namespace gpudesk {
namespace {

/// Straight to a service in this process, whose clock the test sets.
class LinkToService final : public ServerLink
{
public:
    explicit LinkToService(Service &service) : m_service(service) {}

    QString name() const override { return "server"; }
    bool isConnected() const override { return true; }

    Reply<QJsonObject> call(const QString &method, const QJsonObject &parameters) override
    {
        const QList<Method> methods = m_service.methods();
        const Method &called = *std::ranges::find(methods, method, &Method::name);
        if (!called.subscribesTo.isEmpty())
            connect(&m_service, &Service::announced, this, &ServerLink::eventReceived);
        return called.answer({personIn({}, "me", {}), parameters});
    }

private:
    Service &m_service;
};

/// What every HostSource promises, for a lab whose one host has two GPUs.
struct HostSourceContract : testing::TestWithParam<std::string>
{
    TestLab servers;
    TestClient client{servers, R"(hosts = [{name = "gpu1", gpus = ["2x H100 80GB"]}])"};
    ManualClock clock{testNow};
    HostPoller serversPoller{client.lab, client.shells, clock};
    HostsService service{serversPoller, {"gpu1"}, clock};
    LinkToService link{service};
    std::unique_ptr<HostSource> source = makeSource();

    std::unique_ptr<HostSource> makeSource()
    {
        if (GetParam() == "Demo")
            return std::make_unique<DemoHosts>(client.lab, clock, "me");
        auto poller = std::make_unique<HostPoller>(client.lab, client.shells, clock);
        if (GetParam() == "Poller")
            return poller;
        serversPoller.setPace(1s);
        serversPoller.startWatching();
        poller->leaveUnwatched({"gpu1"});
        return std::make_unique<ServerHosts>(client.lab, QStringList{"gpu1"}, link, std::move(poller), clock);
    }
};

INSTANTIATE_TEST_SUITE_P(, HostSourceContract, testing::Values("Poller", "Demo", "Server"),
                         [](const auto &test) { return test.param; });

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

TEST_F(Polling, SlowsDownOutOfSightAndCatchesUpOnReturn)
{
    HostPoller &hosts = poller("poll_interval = \"1s\"\nhosts = [{name = \"gpu1\"}]");
    const auto isReadAgain = [&] {
        clock.advance(1s);
        return eventually([&] { return hosts.snapshot("gpu1").takenAt == clock.now(); });
    };
    hosts.setFocus("gpu1");
    hosts.setInSight(false);
    hosts.startWatching();
    QElapsedTimer rest;
    rest.start();
    ask("gpu1");
    ASSERT_TRUE(isReadAgain());
    EXPECT_GT(rest.elapsed(), 3500);

    // After an answer that took 5 s, the rest out of sight is a minute.
    servers.setNvidiaSmi("gpu1", "sleep 5; cat ~/../report.xml");
    ask("gpu1");
    servers.setNvidiaSmi("gpu1", "touch ~/asked");
    hosts.setInSight(true);
    EXPECT_TRUE(eventually([&] { return QFile::exists(servers.homeOf("gpu1") + "/asked"); }, 50s));
}

TEST_F(Polling, MoreHostsThanTheLimitOfDescriptorsAllowsRaiseIt)
{
    rlimit usual{};
    getrlimit(RLIMIT_NOFILE, &usual);
    const QScopeGuard restore([&] { setrlimit(RLIMIT_NOFILE, &usual); });
    const rlimit tight{40, usual.rlim_max};
    ASSERT_EQ(setrlimit(RLIMIT_NOFILE, &tight), 0);
    poller("timeout = \"1m\"\nhosts = [{name = \"des[01-15]\", ssh = \"gpu1\"}]");
    for (const QString &host : client->lab.hostNames())
        EXPECT_EQ(ask(host).problem, "");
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
