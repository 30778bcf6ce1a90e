#include "core/base/Worker.h"
#include "core/remote/SshSession.h"
#include "tests/core/remote/SshFixture.h"

#include <QDir>
#include <QRandomGenerator>

#include <csignal>

namespace gpudesk {
namespace {

/// gpu1 stands behind gpu2 and then gpu3. Only they can look up its name.
struct SshJump : Ssh
{
    SshJump()
    {
        servers.configureSsh("Host gpu1\nProxyJump gpu2,gpu3\nHostName " + TestLab::innerNameOf("gpu1"));
        setKnownHosts("* " + servers.hostKey());
    }

    qsizetype connectionsTo(const QByteArray &address) const
    {
        return servers.logged(" on " + address + " port") - servers.logged("listening on " + address);
    }
};

TEST_F(SshJump, TwoHopsShareOneConnectionEachAndStagger29HostsBelowMaxStartups)
{
    const QString room = makeRoom();
    servers.configureSsh("Host des*\nProxyJump gpu3\nHost gpu3\nProxyJump gpu2");
    TestClient client(servers, room);
    EXPECT_EQ(logInToAll(client), QStringList(29, "ok"));
    EXPECT_EQ(connectionsTo("127.0.0.12"), 1);
    EXPECT_EQ(connectionsTo("127.0.0.13"), 1);
    EXPECT_EQ(connectionsTo("127.0.0.11"), 29);
}

TEST_F(SshJump, CarriesMoreThanAnyWindowHolds)
{
    QByteArray data(12 << 20, Qt::Uninitialized);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32 *>(data.data()), data.size() / 4);
    TestClient client(servers, oneHost);
    const Transcript run(client.shell("gpu1"), {"cat"});
    run.process->write(data);
    run.process->closeInput();
    EXPECT_EQ(must(run.exitStatus()), 0);
    EXPECT_TRUE(run.output == data);
}

TEST_F(SshJump, HasEachHopsKeyAndPasswordHandledInTheApp)
{
    setKnownHosts("");
    servers.requirePassword("secret");
    TestClient client(servers, oneHost);
    const ScriptedUser user(client, {"secret"});
    for (const QString machine : {"gpu2", "gpu3", "gpu1"}) {
        EXPECT_THAT(logIn(client), Says("untrusted:"));
        const UnknownKey key = client.trust.question("gpu1").value();
        EXPECT_EQ(key.machine, machine);
        must(client.trust.trust(key));
    }
    EXPECT_EQ(logIn(client), "ok");
    ASSERT_EQ(user.questions.size(), 1);
    EXPECT_THAT(user.questions[0].title, Says("gpu2"));
}

TEST_F(SshJump, NamesTheHopThatFailed)
{
    const QByteArray configuration = contentsOf(servers.sshConfig());
    const auto failureWith = [&](const QByteArray &lines) {
        putFile(servers.sshConfig(), lines + "\nHost *\n" + configuration);
        TestClient client(servers, oneHost);
        const QString outcome = logIn(client);
        const ConnectionFailure failure = client.shells.lastReport("gpu1").value().failure.value();
        return QString("hop %1 step %2 %3").arg(failure.hop).arg(static_cast<int>(failure.step)).arg(outcome);
    };
    const QByteArray closedPort = "\nPort " + QByteArray::number(unusedPort());
    EXPECT_THAT(failureWith("Host gpu2" + closedPort), Says("hop 0 step 2 unreachable: At the jump host gpu2"));
    EXPECT_THAT(failureWith("Host gpu3\nUser stranger"), Says("hop 1 step 4 login-failed: At the jump host gpu3"));
    EXPECT_THAT(failureWith("Host gpu1" + closedPort),
                AllOf(Says("hop 2 step 2"), Says("gpu3 cannot connect"), Says("refused")));
    EXPECT_THAT(failureWith("Host gpu1\nHostName " + TestLab::innerNameOf("nobody")), Says("hop 2 step 1"));
    servers.configureServer("AllowTcpForwarding no");
    EXPECT_THAT(failureWith(""), Says("gpu2 does not allow forwarding"));
}

TEST_F(SshJump, ThatRefusesIsTriedOnceForAllHostsBehindIt)
{
    const QString room = makeRoom();
    servers.configureSsh("Host des*\nProxyJump stranger@gpu2");
    TestClient client(servers, room);
    EXPECT_THAT(logInToAll(client), testing::Each(Says("login-failed: At the jump host gpu2")));
    EXPECT_EQ(servers.logged("Connection from"), 1);
}

TEST_F(SshJump, IsOpenedAgainAfterALossAndLeaksNoDescriptors)
{
    const auto openDescriptors = [] { return QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System).size(); };
    EXPECT_EQ(logIn(), "ok");
    const qsizetype before = openDescriptors();
    {
        TestClient client(servers, oneHost);
        const Transcript running(client.shell("gpu1"), {"cat"});
        ASSERT_TRUE(eventually([&] { return running.started; }));
        servers.signalConnections(SIGKILL);
        EXPECT_THAT(outcomeOf(running.exitStatus()), Says("unreachable:"));
        EXPECT_TRUE(eventually([&] { return logIn(client) == "ok"; }, 30s));
    }
    EXPECT_EQ(openDescriptors(), before);
}

TEST_F(SshJump, AndTheSecretsServeASessionOnAWorkerThreadToo)
{
    servers.requirePassword("secret");
    TestClient client(servers, oneHost);
    const ScriptedUser user(client, {"secret"});
    ASSERT_EQ(logIn(client), "ok");
    Worker worker;
    must(worker.run([route = must(client.shells.routeTo(client.lab.hosts[0]))]() -> Result<> {
        const ConnectionReport report = SshSession(route, {}).open();
        return report.failure ? Result<>(report.failure->error) : Done();
    }));
    EXPECT_EQ(user.questions.size(), 1);
    EXPECT_EQ(connectionsTo("127.0.0.12"), 1);
    EXPECT_EQ(connectionsTo("127.0.0.11"), 2);
}

/// gpu1 is within reach of the other hosts only.
struct SshGateway : Ssh
{
    SshGateway()
    {
        servers.configureSsh("Host gpu1\nHostName " + TestLab::innerNameOf("gpu1"));
        setKnownHosts("* " + servers.hostKey());
    }

    const QString labFile = R"(gateway = "door"
                               hosts = [{name = "gpu[1-2]"}, {name = "door", ssh = "gpu3"}])";
};

TEST_F(SshGateway, IsUsedOnlyForHostsThatCannotBeReachedDirectly)
{
    EXPECT_THAT(logIn(), Says("Cannot look up"));
    TestClient client(servers, labFile);
    EXPECT_EQ(logIn(client, "gpu2"), "ok");
    EXPECT_EQ(servers.logged("Connection from"), 1);
    EXPECT_EQ(logIn(client), "ok");
    const ConnectionReport report = client.shells.lastReport("gpu1").value();
    EXPECT_EQ(report.path.first().hostName, "127.0.0.13");
    EXPECT_EQ(report.directFailure.value().step, ConnectionStep::Name);
}

TEST_F(SshGateway, OfThePersonComesBeforeTheLabs)
{
    TestClient client(servers, labFile);
    client.shells.setPersonalAccess(must(PersonalAccess::parse("", QString("gpu2:%1").arg(unusedPort()))));
    EXPECT_THAT(logIn(client), AllOf(Says("nor through the gateway"), Says("jump host gpu2")));
}

TEST_F(SshGateway, AndTheLoginNameAreInTheCommandForATerminal)
{
    setKnownHosts("");
    servers.configureSsh("User stranger\nBatchMode yes");
    const QString oddConfig = servers.path("it's a $(config) 100%h");
    QFile::copy(servers.sshConfig(), oddConfig);
    const Lab lab = labFrom(labFile);
    HostTrust trust(servers.path("my \"keys\""));
    putFile(trust.path(), "* " + servers.hostKey() + '\n');
    LabShells shells(lab, trust, oddConfig);
    shells.setPersonalAccess({servers.login(), {}});

    const QStringList command = must(shells.sshCommandFor(lab.hosts[0]));
    EXPECT_EQ(runTool(command.first(), command.mid(1) << "echo $HOME").trimmed(), servers.homeOf("gpu1").toUtf8());
    must(Transcript(*must(shells.shellFor(lab.hosts[1])), {"true"}).exitStatus());
    EXPECT_THAT(must(shells.sshCommandFor(lab.hosts[1])), Not(Contains(Says("ProxyCommand"))));
}

using SshProxyCommand = SshGateway;

TEST_F(SshProxyCommand, CarriesTheConnectionAndEndsWithIt)
{
    const QByteArray marker = "SetEnv=MARK=" + servers.path("proxy").toUtf8();
    servers.configureSsh("Host gpu1\nProxyCommand ssh -F " + servers.sshConfig().toUtf8() + " -o " + marker
                         + " -l %r -W '[%h]:%p' gpu2");
    {
        TestClient client(servers, oneHost);
        EXPECT_EQ(logIn(client), "ok");
        EXPECT_TRUE(isProcessRunning(marker));
    }
    EXPECT_TRUE(eventually([&] { return !isProcessRunning(marker); }, 20s));
}

TEST_F(SshProxyCommand, ThatOnlyJumpsIsRunInProcessSoThatItCanAsk)
{
    servers.requirePassword("secret");
    servers.configureSsh("Host gpu1\nProxyCommand ssh -q -W %h:%p gpu2");
    TestClient client(servers, oneHost);
    const ScriptedUser user(client, {"secret"});
    EXPECT_EQ(logIn(client), "ok");
}

TEST_F(SshProxyCommand, IsQuotedWhenItFailsAndGivenUpWhenItHangs)
{
    servers.configureSsh("ProxyCommand sh -c 'echo no VPN for %n | tr a-z A-Z >&2'");
    EXPECT_THAT(logIn(), AllOf(Says("unreachable:"), Says("NO VPN FOR GPU1")));
    servers.configureSsh("ProxyCommand sleep 600");
    EXPECT_THAT(logIn("timeout = \"2s\"\n" + oneHost), AllOf(Says("timeout:"), Says("sleep 600")));
}

TEST_F(SshProxyCommand, GetsNoNameThatAShellWouldInterpret)
{
    servers.configureSsh("User a;b\nProxyCommand touch " + servers.path("ran").toUtf8() + " %r");
    EXPECT_THAT(logIn(), Says("\"a;b\" is not safe"));
    EXPECT_FALSE(QFile::exists(servers.path("ran")));
}

} // namespace
} // namespace gpudesk
