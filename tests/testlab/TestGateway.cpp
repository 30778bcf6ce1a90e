#include "tests/testlab/TestGateway.h"

#include <sched.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/stat.h>

namespace gpudesk {

TestGateway::TestGateway(TestServer &server)
    : m_server(server), m_trust(server.path("gateway/trusted")),
      m_shells(m_lab, m_trust, server.path("gateway/ssh_config"))
{
    const QString folder = server.path("gateway");
    const auto put = [&, port = QString::number(unusedPort())](const QString &name, QString text) {
        putFile(folder + '/' + name, text.replace("PORT", port).replace("FOLDER", folder).toUtf8());
    };
    put("passwd", contentsOf(server.path("passwd")) + "sshd:*:61200:61200::/nonexistent:/bin/false\n");
    for (const QString key : {"host", "bob", "carol", "dave"})
        runTool("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", folder + '/' + key});
    put("known_hosts", "[127.0.0.1]:PORT " + contentsOf(folder + "/host.pub"));
    put("sshd_config", "ListenAddress 127.0.0.1:PORT\nHostKey FOLDER/host\nAuthorizedKeysFile FOLDER/%u.pub\n"
                       "PidFile none\nStrictModes no\nUsePAM no\nPermitRootLogin no\nAuthenticationMethods publickey\n"
                       "SetEnv PATH="
                           + server.publicProgramFolder() + ":/usr/bin:/bin\n");
    QString client;
    for (const QString user : {"bob", "carol", "dave"})
        client += QString("Host as-%1\n  User %1\n  IdentityFile FOLDER/%1\n").arg(user);
    put("ssh_config", client
                          + "Host *\n  HostName 127.0.0.1\n  Port PORT\n  UserKnownHostsFile FOLDER/known_hosts\n"
                            "  GlobalKnownHostsFile /dev/null\n");
    put("log", {});
    startSshd();
}

TestGateway::~TestGateway()
{
    m_sshd.terminate();
    m_sshd.waitForFinished();
}

std::unique_ptr<WireLink> TestGateway::linkAs(const QString &user)
{
    LabHost gateway;
    gateway.name = "as-" + user;
    gateway.ssh = SshTarget{gateway.name, {}};
    return std::make_unique<WireLink>(ServerAddress{gateway.ssh, m_server.socket()},
                                      [this, gateway] { return m_shells.shellFor(gateway); });
}

void TestGateway::startSshd()
{
    QProcessEnvironment environment = m_server.environment();
    environment.insert("LD_PRELOAD", "libnss_wrapper.so");
    environment.insert("NSS_WRAPPER_PASSWD", m_server.path("gateway/passwd"));
    m_sshd.setProcessEnvironment(environment);
    m_sshd.setChildProcessModifier([] {
        // It insists on an empty /run/sshd. Where the system allows, that is in a /run of its own.
        if (unshare(CLONE_NEWNS) == 0 && mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0)
            mount("tmpfs", "/run", "tmpfs", 0, "mode=755");
        mkdir("/run/sshd", 0755);
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    });
    const QString log = m_server.path("gateway/log");
    m_sshd.start(findSshd(), {"-D", "-f", m_server.path("gateway/sshd_config"), "-E", log});
    const auto isListening = [&] { return contentsOf(log).contains("Server listening"); };
    if (!eventually([&] { return isListening() || m_sshd.state() == QProcess::NotRunning; }) || !isListening())
        throw std::runtime_error("sshd did not start: "
                                 + (m_sshd.readAllStandardError() + contentsOf(log)).toStdString());
}

} // namespace gpudesk
