#pragma once

#include "core/client/WireLink.h"
#include "core/remote/Descriptor.h"
#include "core/remote/Shell.h"
#include "tests/testlab/Testing.h"

#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

namespace gpudesk {

/**
 * The real gpudesk-server, in a folder of its own and with account files of its own, so the system stays unchanged.
 *
 * To it, whoever runs the tests is "alice", in the groups "alice" and "staff". The others are "bob" and "carol" of
 * "students" and "dave" of no group; only root can act as them. Its SSH configuration leads nowhere but to loopback.
 */
class TestServer
{
public:
    /// Starts it. `sshConfig` is a file, such as a TestLab's.
    explicit TestServer(const QString &labFile, const QString &sshConfig = {}, QStringList moreArguments = {});
    ~TestServer();
    Q_DISABLE_COPY_MOVE(TestServer)

    static uid_t idOf(const QString &user);

    QString path(const QString &relative) const { return m_folder.filePath(relative); }
    QString labFile() const { return path("lab.toml"); }
    QString dataFolder() const { return path("data"); }
    QString socket() const { return path("run/socket"); }
    /// Holds a copy of the program that anybody may run: the build folder may be closed to them.
    QString publicProgramFolder() const;
    /// For --server.
    QString address() const { return "unix:" + socket(); }

    /// As alice.
    std::unique_ptr<WireLink> link(const LinkTimes &times = {}) const;
    /// Needs root. It goes through `gpudesk-server connect`, run under that user's id.
    std::unique_ptr<WireLink> linkAs(const QString &user);
    /// A bare connection. Any id but one's own needs root.
    Descriptor connectAs(uid_t user) const;

    /// Waits until it listens.
    void start();
    /// Returns its exit status, or -1 if the signal killed it.
    int stop(int signal = SIGTERM);
    void sendSignal(int signal) const;
    qint64 processId() const { return m_process.processId(); }
    /// Replaces the lab file, and waits until the server has taken or refused it.
    void reload(const QString &labFile);

    QString log() const { return contentsOf(path("log")); }
    /// Applies from the next start.
    QProcessEnvironment &environment() { return m_environment; }

    struct Outcome
    {
        int status;
        QString output;
        QString errors;
    };
    /// Runs `gpudesk-server WORDS` on this server's files, while the event loop turns.
    Outcome run(const QStringList &words, const QByteArray &input = {}) const;

private:
    QStringList arguments() const;

    QTemporaryDir m_folder;
    QString m_sshConfig;
    QStringList m_moreArguments;
    QProcessEnvironment m_environment;
    QProcess m_process;
    std::vector<std::unique_ptr<Shell>> m_shells;
};

} // namespace gpudesk
