#pragma once

#include "core/remote/LabShells.h"
#include "tests/testlab/Testing.h"

#include <QProcess>
#include <QTemporaryDir>

namespace gpudesk {

/**
 * The hosts gpu1, gpu2, … on loopback, served by one real sshd. Each has its own home and its own nvidia-smi, which
 * replays a capture. The sshd runs unprivileged, with an account file of its own, and changes nothing on the system.
 */
class TestLab
{
public:
    explicit TestLab(int hostCount = 1, const QString &loginShell = "/bin/sh");
    ~TestLab();
    Q_DISABLE_COPY_MOVE(TestLab)

    QString path(const QString &relative) const { return m_folder.filePath(relative); }
    QString homeOf(const QString &host) const { return path(host + "/home"); }
    /// The host's TMPDIR.
    QString temporaryFolderOf(const QString &host) const { return path(host + "/tmp"); }
    /// The account that commands run under, as the hosts name it.
    QString login() const { return m_login; }
    int port() const { return m_port; }
    /// "type base64" of the host key of this type: "ed25519" or "rsa".
    QByteArray hostKey(const QString &type = "ed25519") const;

    /// It logs in to each host with the key path("id"), and trusts the keys in path("known_hosts").
    QString sshConfig() const { return path("ssh_config"); }
    /// Puts lines first in it, where they take precedence.
    void configureSsh(const QByteArray &lines) const;

    /// Restarts sshd, with an empty log and these lines first in its configuration.
    void configureServer(const QByteArray &lines);
    /// From now on the hosts take this password and no key.
    void requirePassword(const QByteArray &password);
    /// Changes it without a restart.
    void setPassword(const QByteArray &password) const;
    /**
     * From now on keyboard-interactive runs real PAM modules: of "password" (which takes `password`), "code"
     * (oathCodes, each once) and "message", those in `modules`. `methods` is sshd's AuthenticationMethods.
     */
    void requireConversation(const QStringList &modules, const QByteArray &password, const QByteArray &methods);
    /// The first values of the counter-based test key in RFC 4226.
    static inline const QStringList oathCodes{"755224", "287082", "359152"};
    /// A name for the host that only the hosts can look up. It is malformed, so that nobody asks a name server for it.
    static QByteArray innerNameOf(const QByteArray &host) { return host + "..inside"; }

    /// An H100's report with `count` cards. The first runs the process `pid`, and the others are idle.
    static QByteArray nvidiaSmiReport(int count, qint64 pid = QCoreApplication::applicationPid());
    void setGpus(const QString &host, int count) const;
    /// Replaces the host's nvidia-smi with a shell script.
    void setNvidiaSmi(const QString &host, const QByteArray &script) const;

    void setLoginShell(const QByteArray &shell) const;
    /// Through OpenSSH's client. Returns its standard output, and throws unless it succeeds.
    QString runOn(const QString &host, const QString &commandLine) const;
    /// One of tmux and one of screen, with their sockets in the host's TMPDIR. They end with the lab.
    void startSessions(const QString &host, const QString &name) const;

    /// Sends a signal to the processes that serve the open connections.
    void signalConnections(int signal) const;
    bool hasConnections() const;
    /// How often sshd has logged `text`.
    qsizetype logged(const QByteArray &text) const { return contentsOf(path("sshd.log")).count(text); }

private:
    void writeConfiguration(int hostCount, const QString &loginShell);
    void startServer();
    void stopServer();

    QTemporaryDir m_folder;
    uid_t m_uid;
    gid_t m_gid;
    QString m_login;
    int m_port;
    QProcess m_sshd;
    bool m_usesPam = false;
};

/// The client's side of a TestLab, for a lab file.
struct TestClient
{
    TestClient(const TestLab &servers, const QString &labFile);

    Shell &shell(const QString &host) { return *must(shells.shellFor(must(lab.requireHost(host)))); }

    QTemporaryDir data;
    Lab lab;
    HostTrust trust;
    LabShells shells;
};

/// The system's, or the one that the quickstart has unpacked.
QString findSshd();
/// A port of 127.0.0.1 that nothing listens on.
int unusedPort();

} // namespace gpudesk
