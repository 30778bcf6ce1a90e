#include "tests/testlab/TestServer.h"

#include "core/base/Files.h"
#include "core/protocol/UnixSocket.h"
#include "core/remote/LocalShell.h"

#include <QDir>
#include <QScopeGuard>

#include <sys/prctl.h>
#include <sys/stat.h>

namespace gpudesk {
namespace {

const QStringList testServerUsers{"alice", "bob", "carol", "dave"};

/// Runs commands under another user id, with `folder` first on the PATH.
class ShellOfAnother final : public Shell
{
public:
    ShellOfAnother(uid_t user, const QString &folder)
        : m_prefix{"setpriv", QString("--reuid=%1").arg(user),    QString("--regid=%1").arg(user), "--clear-groups",
                   "env",     "PATH=" + folder + ":/usr/bin:/bin"}
    {}

    std::unique_ptr<Process> start(const QStringList &command) override { return m_local.start(m_prefix + command); }

private:
    QStringList m_prefix;
    LocalShell m_local;
};

} // namespace

TestServer::TestServer(const QString &labFile, const QString &sshConfig, QStringList moreArguments)
    : m_folder("/tmp/gpudesk-server-XXXXXX"), m_sshConfig(sshConfig.isEmpty() ? path("ssh_config") : sshConfig),
      m_moreArguments(std::move(moreArguments)), m_environment(QProcessEnvironment::systemEnvironment())
{
    chmod(qPrintable(m_folder.path()), 0755);
    QString accounts;
    QString groups = "staff:x:61100:alice\nstudents:x:61101:bob,carol\n";
    for (const QString &user : testServerUsers) {
        const QString id = QString::number(idOf(user));
        accounts += QString("%1:*:%2:%2::%3:/bin/sh\n").arg(user, id, m_folder.path());
        groups += QString("%1:x:%2:\n").arg(user, id);
    }
    putFile(path("passwd"), accounts.toUtf8());
    putFile(path("group"), groups.toUtf8());
    putFile(path("ssh_config"), "Host *\n  HostName 127.0.0.1\n  Port 1\n");
    putFile(path("lab.toml"), labFile.toUtf8());
    putFile(path("log"), {});
    m_environment.insert("LD_PRELOAD", programPath("libaccounts-in-turn.so") + " libnss_wrapper.so");
    m_environment.insert("NSS_WRAPPER_PASSWD", path("passwd"));
    m_environment.insert("NSS_WRAPPER_GROUP", path("group"));
    m_environment.insert("HOME", m_folder.path());
    m_environment.remove("NOTIFY_SOCKET");
    start();
}

TestServer::~TestServer()
{
    stop(SIGKILL);
}

uid_t TestServer::idOf(const QString &user)
{
    return user == "alice" ? getuid() : uid_t(61000 + testServerUsers.indexOf(user));
}

QString TestServer::publicProgramFolder() const
{
    if (!QFile::exists(path("bin/gpudesk-server")))
        putFile(path("bin/gpudesk-server"), contentsOf(programPath("gpudesk-server")));
    return path("bin");
}

std::unique_ptr<WireLink> TestServer::link(const LinkTimes &times) const
{
    return std::make_unique<WireLink>(ServerAddress{std::nullopt, socket()}, WireLink::ShellSource(), times);
}

std::unique_ptr<WireLink> TestServer::linkAs(const QString &user)
{
    Shell *shell = m_shells.emplace_back(std::make_unique<ShellOfAnother>(idOf(user), publicProgramFolder())).get();
    return std::make_unique<WireLink>(ServerAddress{SshTarget{"gateway", user}, socket()}, [shell] { return shell; });
}

Descriptor TestServer::connectAs(uid_t user) const
{
    const auto restore = qScopeGuard([own = geteuid()] { std::ignore = seteuid(own); });
    if (seteuid(user) != 0)
        throw std::runtime_error("Only root can connect as somebody else.");
    return must(connectToSocket(socket()));
}

void TestServer::start()
{
    const qsizetype starts = log().count("is listening");
    m_process.setProcessEnvironment(m_environment);
    m_process.setStandardErrorFile(path("log"), QIODevice::Append);
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); }); // It ends with a test that crashes.
    m_process.start(programPath("gpudesk-server"), arguments() + m_moreArguments);
    const auto isListening = [&] { return log().count("is listening") > starts; };
    if (!eventually([&] { return isListening() || m_process.state() == QProcess::NotRunning; }) || !isListening())
        throw std::runtime_error("gpudesk-server did not start: " + log().toStdString());
}

int TestServer::stop(int signal)
{
    sendSignal(signal);
    m_process.waitForFinished(120'000);
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

void TestServer::sendSignal(int signal) const
{
    if (processId() > 0)
        kill(static_cast<pid_t>(processId()), signal);
}

void TestServer::reload(const QString &labFile)
{
    const auto verdicts = [this] { return log().count("Reloaded") + log().count("stays in force"); };
    const qsizetype before = verdicts();
    must(writeFile(path("lab.toml"), labFile.toUtf8()));
    sendSignal(SIGHUP);
    if (!eventually([&] { return verdicts() > before; }))
        throw std::runtime_error("gpudesk-server did not reload: " + log().toStdString());
}

TestServer::Outcome TestServer::run(const QStringList &words, const QByteArray &input) const
{
    QProcess process;
    process.setProcessEnvironment(m_environment);
    process.start(programPath("gpudesk-server"), arguments() + words);
    process.write(input);
    process.closeWriteChannel();
    if (!eventually([&] { return process.state() == QProcess::NotRunning; }))
        throw std::runtime_error("gpudesk-server did not end.");
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QStringList TestServer::arguments() const
{
    return {"--lab", labFile(), "--data", dataFolder(), "--socket", socket(), "--ssh-config", m_sshConfig};
}

} // namespace gpudesk
