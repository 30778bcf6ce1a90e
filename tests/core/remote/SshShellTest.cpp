#include "core/remote/SshSettings.h"
#include "tests/core/remote/Transcript.h"
#include "tests/testlab/TestLab.h"

#include <QDir>
#include <QScopeGuard>
#include <QTcpServer>

#include <csignal>

namespace gpudesk {
namespace {

const QString oneHost = R"(hosts = [{name = "gpu1"}])";

struct Ssh : testing::Test
{
    QString logIn(TestClient &client) { return outcomeOf(Transcript(client.shell("gpu1"), {"true"}).exitStatus()); }

    QString logIn(const QString &labFile = oneHost)
    {
        TestClient client(servers, labFile);
        return logIn(client);
    }

    QByteArray entryName() const { return "[127.0.0.11]:" + QByteArray::number(servers.port()); }
    void setKnownHosts(const QByteArray &lines) const { putFile(servers.path("known_hosts"), lines + '\n'); }
    QByteArray someOtherKey() const { return contentsOf(servers.path("id.pub")).trimmed(); }

    TestLab servers;
};

TEST_F(Ssh, AsksAboutAnUnknownKeyBeforeSendingAnythingOfTheUser)
{
    setKnownHosts("");
    TestClient client(servers, oneHost);
    const QString fingerprint = runTool("ssh-keygen", {"-l", "-f", servers.path("host_ed25519.pub")}).split(' ').at(1);
    EXPECT_THAT(logIn(client), AllOf(Says("untrusted:"), Says(fingerprint)));
    EXPECT_EQ(servers.logged("publickey"), 0);

    ASSERT_TRUE(client.trust.question("gpu1"));
    must(client.trust.trust(*client.trust.question("gpu1")));
    EXPECT_EQ(logIn(client), "ok");
    EXPECT_EQ(contentsOf(servers.path("known_hosts")), "\n");
    EXPECT_THAT(runTool("ssh-keygen", {"-F", entryName(), "-f", client.trust.path()}), Says(servers.hostKey()));
}

TEST_F(Ssh, RefusesAChangedKeyWhateverTheConfigurationSays)
{
    servers.configureSsh("StrictHostKeyChecking no");
    setKnownHosts("# a comment\n" + entryName() + ' ' + someOtherKey());
    TestClient client(servers, oneHost);
    EXPECT_THAT(logIn(client), AllOf(Says("untrusted:"), Says("has changed"), Says("known_hosts:2")));
    EXPECT_FALSE(client.trust.question("gpu1"));
}

TEST_F(Ssh, RefusesARevokedKey)
{
    setKnownHosts(entryName() + ' ' + servers.hostKey() + "\n@revoked * " + servers.hostKey());
    EXPECT_THAT(logIn(), Says("revoked"));
}

TEST_F(Ssh, FindsAHashedKeyOfAnotherTypeInASecondFile)
{
    setKnownHosts(entryName() + ' ' + servers.hostKey("rsa"));
    runTool("ssh-keygen", {"-H", "-f", servers.path("known_hosts")});
    servers.configureSsh("UserKnownHostsFile /nonexistent " + servers.path("known_hosts").toUtf8());
    EXPECT_EQ(logIn(), "ok");
}

TEST_F(Ssh, HonoursANegatedPattern)
{
    setKnownHosts("*,!" + entryName() + ' ' + servers.hostKey());
    EXPECT_THAT(logIn(), Says("not known yet"));
}

TEST_F(Ssh, TrustsOnlyTheKeyThatTheLabFileGives)
{
    const QString pinned = R"(hosts = [{name = "gpu1", host_key = "%1"}])";
    EXPECT_THAT(logIn(pinned.arg(someOtherKey())), Says("host_key in the lab file"));
    setKnownHosts("");
    EXPECT_EQ(logIn(pinned.arg(servers.hostKey())), "ok");
}

/// The key that the hosts accept is locked on disk, and comes last in an agent that holds ten.
struct SshWithAgent : Ssh
{
    SshWithAgent()
    {
        agent.start("ssh-agent", {"-D", "-a", servers.path("agent")});
        qputenv("SSH_AUTH_SOCK", servers.path("agent").toLocal8Bit());
        EXPECT_TRUE(eventually([&] { return QFile::exists(servers.path("agent")); }));
        for (int i = 0; i < 9; ++i) {
            runTool("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", servers.path(QString("other%1").arg(i))});
            runTool("ssh-add", {"-q", servers.path(QString("other%1").arg(i))});
        }
        runTool("ssh-add", {"-q", servers.path("id")});
        runTool("ssh-keygen", {"-q", "-p", "-P", "", "-N", "a passphrase", "-f", servers.path("id")});
    }

    ~SshWithAgent() override
    {
        qunsetenv("SSH_AUTH_SOCK");
        agent.kill();
        agent.waitForFinished();
    }

    QProcess agent;
};

TEST_F(SshWithAgent, OffersTheConfiguredKeyFirst)
{
    EXPECT_EQ(logIn(), "ok");
    EXPECT_EQ(servers.logged("Failed publickey"), 0);
    qputenv("SSH_AUTH_SOCK", "/nonexistent");
    EXPECT_THAT(logIn(), AllOf(Says("login-failed:"), Says("ssh-add")));
}

TEST_F(SshWithAgent, OffersOtherKeysUnlessIdentitiesOnly)
{
    putFile(servers.path("id.pub"), contentsOf(servers.path("other2.pub"))); // What the hosts accept.
    putFile(servers.sshConfig(), contentsOf(servers.sshConfig()).replace("/id\n", "/other0\n"));
    EXPECT_EQ(logIn(), "ok");
    servers.configureSsh("IdentitiesOnly yes");
    EXPECT_THAT(logIn(), Says("login-failed:"));
}

TEST_F(SshWithAgent, TakesAHangUpAfterTooManyKeysForARefusal)
{
    EXPECT_THAT(logIn(R"(hosts = [{name = "gpu1", ssh = "stranger@gpu1"}])"),
                AllOf(Says("login-failed:"), Says("too many keys")));
}

TEST_F(SshWithAgent, GivesUpOnAnAgentThatHangs)
{
    kill(static_cast<pid_t>(agent.processId()), SIGSTOP);
    EXPECT_THAT(logIn("timeout = \"2s\"\n" + oneHost), AllOf(Says("login-failed:"), Says("agent")));
}

TEST_F(Ssh, SaysWhoWasRefusedWithWhichKey)
{
    EXPECT_THAT(logIn(R"(hosts = [{name = "gpu1", ssh = "stranger@gpu1"}])"),
                AllOf(Says("login-failed:"), Says("as stranger"), Says(servers.path("id"))));
}

TEST_F(Ssh, TellsAClosedPortFromASilentOne)
{
    const QString atPort = R"(timeout = "1s"
                              hosts = [{name = "gpu1", ssh = "127.0.0.1:%1"}])";
    EXPECT_THAT(logIn(atPort.arg(unusedPort())), AllOf(Says("unreachable:"), Says("Connection refused")));
    QTcpServer silent;
    ASSERT_TRUE(silent.listen(QHostAddress::LocalHost));
    EXPECT_THAT(logIn(atPort.arg(silent.serverPort())), AllOf(Says("timeout:"), Says("within 1 s")));
}

TEST_F(Ssh, KeepsOneConnectionAndOpensAnotherAfterALoss)
{
    TestClient client(servers, oneHost);
    EXPECT_EQ(logIn(client), "ok");
    const Transcript running(client.shell("gpu1"), {"cat"});
    ASSERT_TRUE(eventually([&] { return running.started; }));
    EXPECT_EQ(servers.logged("Accepted publickey"), 1);

    servers.signalConnections(SIGKILL);
    EXPECT_THAT(outcomeOf(running.exitStatus()), Says("unreachable:"));
    EXPECT_EQ(logIn(client), "ok");
    EXPECT_EQ(servers.logged("Accepted publickey"), 2);
}

TEST_F(Ssh, GivesUpAConnectionThatHasFrozen)
{
    TestClient client(servers, "timeout = \"3s\"\n" + oneHost);
    EXPECT_EQ(logIn(client), "ok");
    servers.signalConnections(SIGSTOP);
    EXPECT_THAT(logIn(client), Says("timeout:"));
    EXPECT_EQ(logIn(client), "ok");
}

TEST_F(Ssh, LeaksNoDescriptors)
{
    const auto openDescriptors = [] { return QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System).size(); };
    EXPECT_EQ(logIn(), "ok");
    const qsizetype before = openDescriptors();
    EXPECT_EQ(logIn(), "ok");
    EXPECT_NE(logIn(R"(hosts = [{name = "gpu1", ssh = "stranger@gpu1"}])"), "ok");
    EXPECT_EQ(openDescriptors(), before);
}

TEST_F(Ssh, NeverGoesAroundAProxy)
{
    servers.configureSsh("ProxyJump gpu2");
    EXPECT_THAT(logIn(), Says("ProxyJump"));
    EXPECT_EQ(servers.logged("Connection from"), 0);
}

TEST_F(Ssh, WorksWithoutOpenSshInstalled)
{
    const auto restorePath = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
    qputenv("PATH", "/nonexistent");
    EXPECT_EQ(logIn(), "ok");
}

TEST_F(Ssh, ContactsNothingWhenOffline)
{
    TestClient client(servers, "offline = true\n" + oneHost);
    EXPECT_THAT(outcomeOf(client.shells.shellFor(client.lab.hosts[0])), Says("offline:"));
}

TEST(SshLogin, SurvivesTcshWithABanner)
{
    const TestLab servers(1, "/bin/tcsh");
    putFile(servers.homeOf("gpu1") + "/.cshrc", "echo Welcome; echo -n 'quota: 9 GB'\n");
    TestClient client(servers, oneHost);
    const Transcript plain(client.shell("gpu1"), {"true"});
    must(plain.exitStatus());
    ASSERT_THAT(plain.output, Says("Welcome"));
    EXPECT_EQ(must(linesOf(client.shell("gpu1"), "if true; then echo \"$1\" 2>&1; fi", {"a!b"})),
              (QByteArrayList{"a!b", "exit 0"}));
}

TEST(SshLogin, QuotesAnAccountThatHasNoShell)
{
    const TestLab servers(1, "/usr/sbin/nologin");
    TestClient client(servers, oneHost);
    EXPECT_THAT(outcomeOf(linesOf(client.shell("gpu1"), "true")), AllOf(Says("login-failed:"), Says("not available")));
}

TEST(SshSettings, ExpandsWhatSshLeavesInPaths)
{
    const SshSettings settings = must(SshSettings::parse(
        "hostname h\nuser u\nport 22\nidentityfile ~/${LC_ALL}/%r@%h-100%%\nuserknownhostsfile /my files/a /b",
        {"alias", {}, 0}));
    EXPECT_EQ(settings.identityFiles, QStringList{QDir::homePath() + "/C.UTF-8/u@h-100%"});
    EXPECT_EQ(settings.knownHostsFiles, (QStringList{"/my files/a", "/b"}));
}

} // namespace
} // namespace gpudesk
