#include "core/client/ServerHosts.h"
#include "core/inventory/HostPoller.h"
#include "core/protocol/Readings.h"
#include "tests/testlab/ServedLab.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <list>

namespace gpudesk {
namespace {

/// One desktop's view of the hosts.
struct Onlooker
{
    Onlooker(const TestLab &servers, const TestServer &server, const Clock &clock, const QString &cacheFolder = {})
        : client(servers, contentsOf(server.labFile())), link(server.link())
    {
        auto own = std::make_unique<HostPoller>(client.lab, client.shells, clock);
        own->leaveUnwatched(client.lab.hostNames());
        hosts.emplace(client.lab, client.lab.hostNames(), *link, std::move(own), clock, cacheFolder);
    }

    TestClient client;
    std::unique_ptr<ServerLink> link;
    std::optional<ServerHosts> hosts;
};

struct SharedHosts : testing::Test
{
    /// Read once, and then not again while the test runs.
    const QString restingLab = "poll_interval = '1h'\nscratch = '/tmp'\nhosts = [{name = 'gpu[1-2]'}]";
    TestLab servers{2};
    ManualClock clock{testNow};
};

TEST_F(SharedHosts, CostTheHostsNothingMoreForAClassOfEighteen)
{
    ServedLab server(servers, restingLab);
    Onlooker first(servers, server, clock);
    ASSERT_TRUE(eventually(
        [&] { return must(first.hosts->refresh("gpu1")).facts && must(first.hosts->refresh("gpu2")).facts; }));
    const qsizetype commands = servers.logged("Starting session");
    ASSERT_GT(commands, 0);

    std::list<Onlooker> students;
    for (int i = 0; i < 18; ++i) {
        HostSource &hosts = *students.emplace_back(servers, server, clock).hosts;
        hosts.setFocus(i % 2 == 0 ? "gpu1" : "gpu2");
        hosts.startWatching();
        EXPECT_EQ(must(hosts.refresh("gpu1")).gpus.size(), 2);
        EXPECT_EQ(must(hosts.retry("gpu2")).gpus.size(), 2);
    }
    EXPECT_EQ(servers.logged("Starting session"), commands);
    EXPECT_EQ(server.userLogins(), 0);
}

TEST_F(SharedHosts, NameProgramsWithoutTheirArguments)
{
    QProcess work;
    work.start("sh", {"-c", "read line", "--token=hunter2"});
    ASSERT_TRUE(work.waitForStarted());
    putFile(servers.path("gpu1/report.xml"),
            TestLab::nvidiaSmiReport(2, work.processId()).replace("./benchmark", "/opt/train key/hunter2 -p hunter2"));
    servers.setNvidiaSmi("gpu2", "echo 'train --token=hunter2 has crashed'; exit 9");
    ServedLab server(servers, restingLab);
    Onlooker user(servers, server, clock);
    ASSERT_TRUE(eventually([&] { return must(user.hosts->refresh("gpu1")).facts.has_value(); }));
    ASSERT_TRUE(eventually([&] { return must(user.hosts->refresh("gpu2")).state == HostState::DriverFault; }));

    const QJsonObject sent =
        must(user.link->call("hosts.read", {{"hosts", QJsonArray{"gpu1", "gpu2"}}, {"facts", true}}));
    EXPECT_THAT(QJsonDocument(sent).toJson(), AllOf(Says("\"train\""), Not(Says("hunter2")),
                                                    Not(Says(servers.homeOf("gpu1"))), Not(Says("docker_access"))));
    EXPECT_THAT(must(user.hosts->firsthand().refresh("gpu1")).gpus[0].processes[0].commandLine, Says("hunter2"));
    EXPECT_THAT(must(user.hosts->firsthand().refresh("gpu2")).problem, Says("hunter2"));
    work.closeWriteChannel();
    work.waitForFinished();
}

TEST(SharedProgram, IsNeverAnArgument)
{
    const QList<std::pair<QString, QString>> cases{{"/usr/bin/python3 -u /home/a/train.py --key k", "train.py"},
                                                   {"python3 -c secret.py", "python3"},
                                                   {"python3 -m secret.py", "python3"},
                                                   {"python3 --key=a/secret.py", "python3"},
                                                   {"./run https://a/secret", "run"},
                                                   {"worker\tsecret", "worker"}};
    for (const auto &[typed, program] : cases)
        EXPECT_EQ((GpuProcess{.user = {}, .command = typed, .memoryMib = {}, .commandLine = typed}.program()), program);
}

TEST_F(SharedHosts, GetWhatIsPersonalFromTheUsersOwnLogin)
{
    ServedLab server(servers, restingLab);
    Onlooker user(servers, server, clock);
    ASSERT_TRUE(eventually([&] { return must(user.hosts->refresh("gpu1")).facts.has_value(); }));
    EXPECT_EQ(user.hosts->snapshot("gpu1").login, "alice");
    EXPECT_EQ(user.hosts->snapshot("gpu1").facts->folders.size(), 1);

    EXPECT_EQ(must(user.hosts->refreshFacts("gpu1")).facts->folders.first().path, servers.homeOf("gpu1"));
    EXPECT_EQ(must(user.hosts->refresh("gpu1")).login, servers.login());
    EXPECT_EQ(server.userLogins(), 1);
}

TEST_F(SharedHosts, AreOldWhileTheServerIsAwayAndFreshWhenItIsBack)
{
    ServedLab server(servers, restingLab);
    const QTemporaryDir cache;
    std::optional<Onlooker> user(std::in_place, servers, server, clock, cache.path());
    const auto comesTo = [&](HostState state) {
        return eventually([&] { return user->hosts->snapshot("gpu1").state == state; });
    };
    user->hosts->startWatching();
    ASSERT_TRUE(comesTo(HostState::Ok));
    EXPECT_LT(abs(clock.now() - user->hosts->snapshot("gpu1").takenAt), 5min) << "The two clocks are days apart.";

    server.stop();
    ASSERT_TRUE(comesTo(HostState::Unreachable));
    EXPECT_TRUE(user->hosts->snapshot("gpu1").gpus.isEmpty());
    EXPECT_EQ(user->hosts->snapshot("gpu1").latest().gpus.size(), 2);

    user.emplace(servers, server, clock, cache.path());
    user->hosts->startWatching();
    EXPECT_EQ(must(user->hosts->refresh("gpu1")).latest().gpus.size(), 2);
    EXPECT_EQ(user->hosts->snapshot("gpu1").state, HostState::Unreachable);
    server.start();
    ASSERT_TRUE(comesTo(HostState::Ok));

    EXPECT_TRUE(eventually([&] {
        clock.advance(2h); // Each time, since a reading that is still on its way counts as fresh.
        return user->hosts->snapshot("gpu1").state == HostState::Unreachable;
    }));
}

TEST_F(SharedHosts, AreAskedForStrictly)
{
    const TestServer server("offline = true\nhosts = [{name = 'none'}]");
    const auto link = server.link();
    EXPECT_THAT(outcomeOf(await(link->call("hosts.read", {{"hosts", "gpu1"}}))), Says("bad-parameters"));
    const QJsonArray tooMany = QJsonArray::fromStringList(QStringList(protocol::mostHostsRead + 1, "a"));
    EXPECT_THAT(outcomeOf(await(link->call("hosts.retry", {{"hosts", tooMany}}))), Says("bad-parameters"));
    EXPECT_EQ(must(link->call("hosts.retry", {{"hosts", QJsonArray{"stranger"}}})).value("hosts"), QJsonArray());
}

TEST_F(SharedHosts, CheckAndTheLogNameTheNearestKeyToAMisspeltLimit)
{
    const TestServer server(restingLab + "\n[roles.student]\nmax_day = 3", servers.sshConfig());
    const auto warns = AllOf(Says(R"(lab.toml:5: The unknown key "max_day" is ignored)"), Says(R"(is "max_days")"));
    EXPECT_THAT(server.run({"check"}).errors, warns);
    EXPECT_THAT(server.log(), warns);
}

TEST_F(SharedHosts, CheckLeadsFromNothingToReadings)
{
    putFile(servers.path("known_hosts"), {});
    servers.setNvidiaSmi("gpu2", "exit 9");
    TestServer server(restingLab, servers.sshConfig());
    const auto check = [&](const QStringList &more, int status) {
        const TestServer::Outcome outcome = server.run(QStringList{"check", "--json"} + more);
        EXPECT_EQ(outcome.status, status) << outcome.errors.toStdString();
        return QJsonDocument::fromJson(outcome.output.toUtf8());
    };
    EXPECT_EQ(QFileInfo(server.dataFolder() + "/id_ed25519").permissions() & 0x77, 0);

    EXPECT_TRUE(eventually([&] { return server.log().contains("The server cannot read gpu1. The key of"); }));
    EXPECT_THAT(server.log(), Says("--trust FINGERPRINT"));

    const QString fingerprint = HostKey{{}, servers.hostKey().split(' ').last()}.fingerprint();
    EXPECT_EQ(check({"--trust", "SHA256:other"}, 1)["hosts"][0]["unknown_key"], fingerprint);
    const QJsonDocument refused = check({"--trust", fingerprint}, 1);
    EXPECT_EQ(refused["hosts"][0]["state"], "login-failed") << "The account's own key would have been let in.";
    EXPECT_THAT(refused["hosts"][0]["fix"].toString(), Says("authorized_keys"));
    EXPECT_EQ(refused["running"], true);

    putFile(servers.path("id.pub"), refused["key"]["authorized_keys"].toString().toUtf8() + '\n');
    const QJsonDocument faulty = check({}, 1);
    EXPECT_EQ(faulty["hosts"][0]["gpus"], 2);
    EXPECT_THAT(faulty["hosts"][1]["fix"].toString(), Says("nvidia-smi"));
    Onlooker user(servers, server, clock);
    EXPECT_TRUE(eventually([&] { return must(user.hosts->refresh("gpu1")).state == HostState::Ok; }, 60s));
    EXPECT_THAT(server.log(), Says("The server can read gpu1 again."));

    servers.setGpus("gpu2", 1);
    server.stop();
    const QJsonDocument well = check({}, 0);
    EXPECT_EQ(well["running"], false);
    EXPECT_EQ(well["key"], refused["key"]);
    EXPECT_EQ(well["mail"]["state"], "off");
}

} // namespace
} // namespace gpudesk
