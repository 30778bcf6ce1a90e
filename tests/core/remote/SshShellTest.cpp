#include "core/inventory/HostPoller.h"
#include "core/remote/SshSettings.h"
#include "tests/core/remote/SshFixture.h"

#include <QDir>
#include <QScopeGuard>
#include <QTcpServer>
#include <QTcpSocket>

#include <csignal>

namespace gpudesk {
namespace {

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

TEST_F(SshWithAgent, OffersTheConfiguredKeyFirstOfTooManyInTheAgent)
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

TEST_F(SshWithAgent, OffersACertificateFromTheAgent)
{
    certify("other0");
    runTool("ssh-add", {"-q", servers.path("other0")});
    putFile(servers.sshConfig(), contentsOf(servers.sshConfig()).replace("/id\n", "/other0.pub\nIdentitiesOnly yes\n"));
    EXPECT_EQ(logIn(), "ok");
    EXPECT_EQ(servers.logged("Accepted certificate"), 2); // Once for the offer, once for the signature.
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

TEST_F(Ssh, NoticesByKeepAlivesThatAnIdleConnectionIsCut)
{
    servers.configureSsh("ServerAliveInterval 1\nServerAliveCountMax 2");
    servers.configureServer("LogLevel DEBUG1");
    TestClient client(servers, oneHost);
    const Transcript idle(client.shell("gpu1"), {"cat"});
    ASSERT_TRUE(eventually([&] { return servers.logged("rtype keepalive@openssh.com") >= 4; }));
    idle.process->write("still here");
    ASSERT_TRUE(eventually([&] { return idle.output == "still here"; }));

    servers.signalConnections(SIGSTOP);
    EXPECT_THAT(outcomeOf(idle.exitStatus()), AllOf(Says("unreachable:"), Says("nothing has come")));
    EXPECT_EQ(logIn(client), "ok");
}

TEST_F(Ssh, AWatchedHostComesBackByItselfAfterACut)
{
    TestClient client(servers, oneHost);
    const SystemClock clock;
    HostPoller poller(client.lab, client.shells, clock);
    const auto reaches = [&](HostState state) {
        return eventually([&] { return poller.snapshot("gpu1").state == state; });
    };
    poller.startWatching();
    ASSERT_TRUE(reaches(HostState::Ok));

    const QByteArray configuration = contentsOf(servers.sshConfig());
    servers.configureSsh("Port " + QByteArray::number(unusedPort()));
    servers.signalConnections(SIGKILL);
    EXPECT_EQ(must(poller.refresh("gpu1")).state, HostState::Unreachable);
    putFile(servers.sshConfig(), configuration);
    EXPECT_TRUE(reaches(HostState::Ok));
    EXPECT_EQ(servers.logged("Accepted publickey"), 2);
}

TEST_F(Ssh, DialsAgainWhenDroppedByTheServersMaxStartups)
{
    servers.configureServer("MaxStartups 1");
    QTcpSocket somebodyElse;
    somebodyElse.connectToHost("127.0.0.11", servers.port());
    ASSERT_TRUE(somebodyElse.waitForReadyRead());
    TestClient client(servers, oneHost);
    const Transcript command(client.shell("gpu1"), {"true"});
    ASSERT_TRUE(eventually([&] { return servers.logged("past MaxStartups") > 0; }));
    somebodyElse.abort();
    EXPECT_EQ(outcomeOf(command.exitStatus()), "ok");
}

TEST_F(Ssh, QueuesCommandsBeyondTheServersMaxSessions)
{
    servers.configureServer("MaxSessions 2");
    TestClient client(servers, oneHost);
    std::list<Transcript> commands;
    for (int i = 0; i < 8; ++i)
        commands.emplace_back(client.shell("gpu1"), QStringList{"sleep", "0.2"});
    for (const Transcript &command : commands)
        EXPECT_EQ(outcomeOf(command.exitStatus()), "ok");
    EXPECT_GT(servers.logged("no more sessions"), 0);
    EXPECT_EQ(servers.logged("Accepted publickey"), 1);
}

TEST_F(Ssh, ExplainsAnOldServerThatOffersOnlySshRsaAndDowngradesOnlyIfTold)
{
    servers.configureServer("HostKeyAlgorithms ssh-rsa");
    setKnownHosts(entryName() + ' ' + servers.hostKey("rsa"));
    EXPECT_THAT(logIn(), AllOf(Says("outdated"), Says("Host gpu1"), Says("HostKeyAlgorithms +ssh-rsa")));
    servers.configureSsh("Host gpu1\nHostKeyAlgorithms +ssh-rsa");
    EXPECT_EQ(logIn(), "ok");
}

TEST_F(Ssh, UsesAnOldKeyExchangeOnlyIfTold)
{
    servers.configureServer("KexAlgorithms diffie-hellman-group14-sha1");
    EXPECT_THAT(logIn(), AllOf(Says("no algorithm"), Says("diffie-hellman-group14-sha1")));
    servers.configureSsh("KexAlgorithms +diffie-hellman-group14-sha1");
    EXPECT_EQ(logIn(), "ok");
}

TEST_F(Ssh, UnderstandsAConfigurationThatLibsshDoesNotAndWarnsOnceOfAnUnknownLine)
{
    putFile(servers.path("empty"), {});
    putFile(servers.path("included"), "Match originalhost box !exec false\n  HostName 127.0.0.12\nMatch final all\n");
    servers.configureSsh("UseKeychain yes\nInclude " + servers.path("empty").toUtf8() + ' '
                         + servers.path("included").toUtf8() + "\nHost * !box !127.*\n  ProxyCommand false");
    TestClient client(servers, R"(hosts = [{name = "gpu1", ssh = "box"}, {name = "gpu2", ssh = "box"}])");
    QStringList notices;
    QObject::connect(&client.shells, &LabShells::noticed, [&](const QString &notice) { notices << notice; });
    EXPECT_EQ(logInToAll(client), QStringList(2, "ok"));
    EXPECT_THAT(notices, testing::ElementsAre(Says("usekeychain")));
    EXPECT_EQ(describePath(client.shells.lastReport("gpu1")->path),
              QString("%1@127.0.0.12:%2").arg(servers.login()).arg(servers.port()));
}

TEST_F(Ssh, TheConfigurationDoesNotOverrideWhatTheUserTyped)
{
    servers.configureSsh("User stranger\nPort " + QByteArray::number(unusedPort()));
    EXPECT_EQ(
        logIn(QString(R"(hosts = [{name = "gpu1", ssh = "%1@gpu1:%2"}])").arg(servers.login()).arg(servers.port())),
        "ok");
}

TEST_F(Ssh, TakesANewLoginNameAtOnceAndLetsRunningCommandsFinish)
{
    TestClient client(servers, oneHost);
    const Transcript running(client.shell("gpu1"), {"cat"});
    ASSERT_TRUE(eventually([&] { return running.started; }));
    client.shells.setPersonalAccess(must(PersonalAccess::parse("stranger", "")));
    EXPECT_THAT(logIn(client), Says("as stranger"));
    running.process->closeInput();
    EXPECT_EQ(outcomeOf(running.exitStatus()), "ok");

    EXPECT_THAT(outcomeOf(PersonalAccess::parse("-oProxyCommand=x", "")), Says("not a login name"));
    EXPECT_THAT(outcomeOf(PersonalAccess::parse("", "a;b")), Says("gateway must be"));
}

TEST_F(Ssh, ReportsTheStepThatFailed)
{
    servers.configureSsh("Host nameless\nHostName " + TestLab::innerNameOf("gpu1")
                         + "\nHost keyless\nHostName 127.0.0.11\nHostKeyAlias new\nHost broken\nProxyJump "
                           "broken2\nHost broken2\nProxyJump broken");
    TestClient client(servers,
                      QString(R"(hosts = [{name = "broken"}, {name = "nameless"}, {name = "closed", ssh = "gpu1:%1"},
                                                   {name = "keyless"}, {name = "refusing", ssh = "stranger@gpu1"}])")
                          .arg(unusedPort()));
    EXPECT_THAT(logInToAll(client).first(), Says("circle"));
    QList<ConnectionStep> steps;
    for (const QString &host : client.lab.hostNames())
        steps << client.shells.lastReport(host).value().failure.value().step;
    EXPECT_EQ(steps, (QList{ConnectionStep::Settings, ConnectionStep::Name, ConnectionStep::Port, ConnectionStep::Key,
                            ConnectionStep::Login}));
}

TEST_F(Ssh, NamesTheFeatureOfOpenSshThatItCannotHonour)
{
    setKnownHosts("@cert-authority * " + someOtherKey());
    EXPECT_THAT(logIn(), AllOf(Says("not known yet"), Says("@cert-authority"), Says("known_hosts:1")));
    setKnownHosts("* " + servers.hostKey());
    servers.configureSsh("PKCS11Provider /nonexistent.so\nGSSAPIAuthentication yes\nUser stranger");
    EXPECT_THAT(logIn(), AllOf(Says("PKCS11Provider"), Not(Says("GSSAPI"))));
    servers.configureSsh("ProxyUseFdpass yes\nProxyCommand false");
    EXPECT_THAT(logIn(), Says("ProxyUseFdpass"));
}

TEST_F(Ssh, HonoursRevokedHostKeysOrRefusesToGoOn)
{
    const QString list = servers.path("revoked");
    servers.configureSsh("RevokedHostKeys " + list.toUtf8());
    EXPECT_THAT(logIn(), Says("cannot be checked"));
    putFile(list, someOtherKey());
    EXPECT_EQ(logIn(), "ok");
    putFile(list, servers.hostKey());
    EXPECT_THAT(logIn(), Says("has been revoked"));
    runTool("ssh-keygen", {"-k", "-f", list, servers.path("id.pub")});
    EXPECT_THAT(logIn(), Says("binary revocation list"));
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

void expectScriptsToSurviveTheLogin(const TestLab &servers)
{
    TestClient client(servers, oneHost);
    const Transcript plain(client.shell("gpu1"), {"true"});
    must(plain.exitStatus());
    ASSERT_THAT(plain.output, Says("Welcome"));
    EXPECT_EQ(must(linesOf(client.shell("gpu1"), "if true; then a=${1}; echo \"$a\" 2>&1; fi", {"a!b"})),
              (QByteArrayList{"a!b", "exit 0"}));
}

TEST(LoginShell, SurvivesTcshWithABanner)
{
    const TestLab servers(1, "/bin/tcsh");
    putFile(servers.homeOf("gpu1") + "/.cshrc", "echo Welcome; echo -n 'quota: 9 GB'\n");
    expectScriptsToSurviveTheLogin(servers);
}

TEST(LoginShell, SurvivesFishWithAColouredBanner)
{
    const TestLab servers(1, "/usr/bin/fish");
    putFile(servers.homeOf("gpu1") + "/.config/fish/config.fish", R"(printf '\e[31mWelcome\e[0m'; echo noise >&2)");
    expectScriptsToSurviveTheLogin(servers);
}

TEST(LoginShell, QuotesAnAccountThatHasNoShell)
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
