#include "tests/app/CommandsFixture.h"
#include "tests/testlab/ServedLab.h"

namespace gpudesk {
namespace {

/// A user whose own lab file says nothing, and a server whose lab file runs a command on gpu1.
struct Joining : Commands
{
    Joining() { setLab({}); }

    /// In an environment, which the server itself never enters.
    QString labRunning(const QString &word) const
    {
        return QString("poll_interval = '1h'\n"
                       "hosts = [{name = 'gpu1', environments.e.setup = 'echo %1 >> ~/ran'}, {name = 'gpu2'}]")
            .arg(word);
    }

    Outcome joined(const QString &commandLine) const { return json(commandLine + " --server " + address); }
    void approve() const
    {
        ASSERT_EQ(joined("approve --digest " + joined("approve --show")["digest"].toString()).status, 0);
    }
    bool hasRun() const { return QFile::exists(servers.homeOf("gpu1") + "/ran"); }

    /// Its first reading may be under way.
    QString stateOf(const QString &host) const
    {
        QString state;
        EXPECT_TRUE(eventually([&] {
            state = joined("status " + host)["hosts"][0]["state"].toString();
            return state != "pending";
        }));
        return state;
    }

    ServedLab server{servers, labRunning("one")};
    QString address = server.address();
};

TEST_F(Joining, LooksAndBooksWithoutApprovalOrALoginToAnyHost)
{
    ASSERT_EQ(stateOf("gpu1"), "ok");
    EXPECT_EQ(joined("book gpu1 --gpus 1 --from now --for 1h")["booking"]["user"], "alice");
    for (const QString command : {"devices gpu1 --environment e", "doctor gpu1", "bench --quick --host gpu1",
                                  "leaving gpu1", "job start --host gpu1 true", "kill gpu1 1 --yes", "shell"})
        EXPECT_THAT(joined(command)["error"]["message"].toString(), Says("gpudesk approve")) << command.toStdString();
    EXPECT_EQ(joined("inventory").status, 0);
    EXPECT_EQ(server.userLogins(), 0);
    EXPECT_FALSE(hasRun());
}

TEST_F(Joining, RunsWhatWasApprovedByItsDigestUntilThatChanges)
{
    const Outcome unasked = joined("approve");
    EXPECT_EQ(unasked.failure(), "1 not-confirmed");
    server.reload(labRunning("two"));
    EXPECT_EQ(joined("approve --digest " + unasked["digest"].toString()).failure(), "3 stale");
    approve();
    joined("devices gpu1 --environment e");
    EXPECT_THAT(contentsOf(servers.homeOf("gpu1") + "/ran"), Says("two"));

    server.reload(labRunning("three"));
    EXPECT_EQ(joined("devices gpu1 --environment e").failure(), "1 untrusted");
    EXPECT_THAT(contentsOf(servers.homeOf("gpu1") + "/ran"), Not(Says("three")));
    EXPECT_EQ(joined("leaving gpu2").status, 0);
}

TEST_F(Joining, AsksInATerminalForTheKeyThePasswordAndApprovalAndSendsNoSecretWithout)
{
    address = server.installOn("gpu3");
    ASSERT_EQ(stateOf("gpu1"), "ok");
    ASSERT_EQ(stateOf("gpu2"), "ok");
    servers.requirePassword("tortoise");
    servers.configureSsh("Host gpu3\nHostKeyAlias door");
    EXPECT_THAT(joined("bookings")["error"]["message"].toString(), Says("is not known yet"));

    const QString leaving = "leaving gpu1 --server " + address;
    const Outcome declined = jsonInTerminal(leaving, "yes\ntortoise\nno\n");
    EXPECT_THAT(declined.errors, AllOf(Says("Is this the key of gpu3?"), Says("echo one >> ~/ran")));
    EXPECT_EQ(declined.failure(), "1 untrusted");
    EXPECT_EQ(servers.logged(" password for"), 1);

    const Outcome approved = jsonInTerminal(leaving, "tortoise\nyes\n");
    EXPECT_EQ(approved.status, 0) << approved.errors.toStdString();
    EXPECT_EQ(approved.errors.count("Password:"), 1);
    EXPECT_EQ(servers.logged(" password for"), 3);
}

TEST_F(Joining, ReachesHostsThroughTheServersMachine)
{
    address = server.installOn("gpu3");
    server.reload(QString("hosts = [{name = 'inner'}, {name = 'vm', ssh = '127.0.0.12:%1'}]").arg(servers.port()));
    servers.configureSsh("Host inner\nHostName " + TestLab::innerNameOf("gpu1")
                         + "\nHost 127.0.0.12\nHostName 127.0.0.12");
    putFile(servers.path("known_hosts"), "* " + servers.hostKey() + '\n');
    approve();
    for (const QString host : {"inner", "vm"})
        EXPECT_THAT(joined("doctor " + host)["route"].toString(), AllOf(Says("@127.0.0.13:"), Says("→")));
}

TEST_F(Joining, ShowsOldReadingsWhileTheServerIsAwayAndContactsNothingOffline)
{
    address = server.installOn("gpu3");
    ASSERT_EQ(stateOf("gpu2"), "ok");
    const qsizetype logins = server.userLogins();
    EXPECT_EQ(joined("status gpu2 --offline")["hosts"][0]["state"], "offline");
    EXPECT_EQ(server.userLogins(), logins);

    server.stop();
    const Outcome away = joined("status gpu2");
    EXPECT_EQ(away["hosts"][0]["state"], "unreachable");
    EXPECT_EQ(away["hosts"][0]["last_known"]["gpus"].toArray().size(), 2);
    EXPECT_THAT(away.errors, Says("of last time"));
    EXPECT_THAT(run("status --server " + address).output, Says("gpu1, gpu2: unreachable"));
    EXPECT_EQ(json("status --server unix:" + server.path("none")).failure(), "1 server-away");
}

TEST_F(Joining, TakesTheServerFromTheLabFileOrTheSetupAndKeepsOwnHosts)
{
    const auto hostCount = [this](const QString &more = {}) {
        return json("status " + more)["hosts"].toArray().size();
    };
    setLab("bookings.server = '" + address + "'");
    EXPECT_EQ(hostCount(), 2);
    setLab("bookings.server = 'unix:" + server.path("none") + "'");
    EXPECT_EQ(hostCount("--server " + address), 2);

    EXPECT_EQ(json("setup --add gpu3 --server " + address)["server"], address);
    EXPECT_EQ(hostCount(), 3);
    EXPECT_EQ(json("status gpu3")["hosts"][0]["login"], servers.login());
    EXPECT_EQ(json("setup --server http://a").failure(), "2 bad-arguments");
    EXPECT_TRUE(json("setup --server=")["server"].isNull());
}

} // namespace
} // namespace gpudesk
