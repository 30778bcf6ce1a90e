#include "core/remote/SshSession.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/remote/AgentRelay.h"
#include "core/remote/SshKeys.h"
#include "core/remote/Tcp.h"

#include <QFile>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

namespace gpudesk {
namespace {

/// A host has keys of several types. Unless we ask for those on file first, it offers one that we do not know.
QByteArray hostKeyAlgorithms(const QByteArrayList &knownTypes)
{
    QByteArrayList algorithms{"ssh-ed25519",         "ecdsa-sha2-nistp256", "ecdsa-sha2-nistp384",
                              "ecdsa-sha2-nistp521", "rsa-sha2-512",        "rsa-sha2-256"};
    std::stable_partition(algorithms.begin(), algorithms.end(), [&](const QByteArray &algorithm) {
        return knownTypes.contains(algorithm.startsWith("rsa-") ? QByteArray("ssh-rsa") : algorithm);
    });
    return algorithms.join(',');
}

KnownHosts readKnownHosts(const QString &entryName, const SshSettings &settings, const SshRoute &route)
{
    KnownHosts known(entryName);
    for (const QString &path : settings.knownHostsFiles + QStringList{route.trustedKeysFile})
        known.read(path);
    if (const QByteArrayList pinned = route.pinnedKey.toLatin1().split(' '); pinned.size() == 2)
        known.pin({pinned[0], pinned[1]}, Tr::tr("host_key in the lab file"));
    return known;
}

/// The agent's keys that the configuration names, then its others unless IdentitiesOnly; none that was refused already.
QByteArrayList chooseAgentKeys(const SshSettings &settings, const QStringList &refusedFiles, QByteArrayList held)
{
    QByteArrayList chosen;
    for (const QString &path : settings.identityFiles) {
        const QByteArray key = publicKeyOf(path);
        if (held.removeAll(key) > 0 && !refusedFiles.contains(path))
            chosen << key;
    }
    return settings.identitiesOnly ? chosen : chosen + held;
}

bool areSameSocket(int one, int other)
{
    struct stat a = {};
    struct stat b = {};
    return fstat(one, &a) == 0 && fstat(other, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

} // namespace

SshSession::SshSession() : m_session(ssh_new())
{
    const bool readConfig = false; // SshSettings has, and libssh's reading would override it.
    ssh_options_set(m_session, SSH_OPTIONS_PROCESS_CONFIG, &readConfig);
    ssh_set_blocking(m_session, 0);
}

SshSession::~SshSession()
{
    ssh_disconnect(m_session);
    ssh_free(m_session);
    // libssh closes a socket that it was lent after some failures and not after others, so it got a duplicate.
    if (areSameSocket(m_lentSocket, m_socket.get()))
        ::close(m_lentSocket);
}

Result<> SshSession::open(const SshRoute &route, const std::stop_token &stop)
{
    const Result<SshSettings> settings = SshSettings::resolve(route.target, route.configFile, route.timeout);
    if (!settings)
        return settings.error();
    m_endpoint = describeEndpoint(settings->hostName, settings->port);
    const QString entryName = settings->hostKeyAlias.isEmpty()
                                  ? KnownHosts::entryName(settings->hostName, settings->port)
                                  : settings->hostKeyAlias;
    const KnownHosts known = readKnownHosts(entryName, *settings, route);

    Handshake handshake(route.timeout, stop);
    Result<Descriptor> socket = connectTcp(settings->hostName, settings->port, handshake);
    if (!socket)
        return socket.error();
    m_socket = std::move(*socket);
    ssh_options_set(m_session, SSH_OPTIONS_USER, qUtf8Printable(settings->user));

    if (auto exchanged = exchangeKeys(known, handshake); !exchanged)
        return exchanged;
    if (auto checked = checkHostKey(known, entryName); !checked)
        return checked;
    return logIn(*settings, handshake);
}

short SshSession::awaitedEvents() const
{
    return (ssh_get_poll_flags(m_session) & SSH_WRITE_PENDING) != 0 ? POLLIN | POLLOUT : POLLIN;
}

bool SshSession::isClosed() const
{
    return (ssh_get_status(m_session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) != 0;
}

Error SshSession::lostError() const
{
    return {"unreachable", Tr::tr("The SSH connection to %1 failed: %2")
                               .arg(m_endpoint, printable(QString::fromUtf8(ssh_get_error(m_session))))};
}

Result<> SshSession::exchangeKeys(const KnownHosts &known, Handshake &handshake)
{
    m_lentSocket = fcntl(m_socket.get(), F_DUPFD_CLOEXEC, 0);
    ssh_options_set(m_session, SSH_OPTIONS_FD, &m_lentSocket);
    ssh_options_set(m_session, SSH_OPTIONS_HOSTKEYS, hostKeyAlgorithms(known.knownTypes()).constData());

    const int status = complete([this] { return ssh_connect(m_session); }, SSH_AGAIN, handshake);
    if (status == SSH_OK)
        return Done();
    return status == SSH_AGAIN && !isClosed() ? handshake.timeoutError(m_endpoint) : lostError();
}

Result<> SshSession::checkHostKey(const KnownHosts &known, const QString &entryName)
{
    const HostKey key = offeredKey(m_session);
    const QString shown = QString::fromLatin1(key.type) + ' ' + key.fingerprint();
    switch (known.judge(key)) {
    case KnownHosts::Verdict::Trusted:
        return Done();
    case KnownHosts::Verdict::Unknown:
        m_unknownKey = UnknownKey{entryName, key};
        return Error{"untrusted", Tr::tr("The key of %1 is not known yet: %2. Confirm it in the window or in a "
                                         "terminal, or set host_key in the lab file.")
                                      .arg(m_endpoint, shown)};
    case KnownHosts::Verdict::Changed:
        return Error{"untrusted", Tr::tr("The key of %1 has changed to %2, so somebody may be posing as the host. If "
                                         "its administrator confirms the new key, remove the old one (%3).")
                                      .arg(m_endpoint, shown, known.origins())};
    case KnownHosts::Verdict::Revoked:
        break;
    }
    return Error{"untrusted",
                 Tr::tr("The key of %1 has been revoked: %2. Tell its administrator.").arg(m_endpoint, shown)};
}

Result<> SshSession::logIn(const SshSettings &settings, Handshake &handshake)
{
    int status = complete([this] { return ssh_userauth_none(m_session, nullptr); }, SSH_AUTH_AGAIN, handshake);
    if (status != SSH_AUTH_SUCCESS && isClosed())
        return lostError();
    const auto attempt = [&](const std::function<int()> &call) {
        if (status == SSH_AUTH_DENIED)
            status = complete(call, SSH_AUTH_AGAIN, handshake);
    };

    QStringList tried;
    QString lockedFile;
    for (const QString &path : settings.identityFiles) {
        if (const KeyHandle key = loadPrivateKey(path)) {
            attempt([&] { return ssh_userauth_publickey(m_session, nullptr, key.get()); });
            tried << path;
        } else if (lockedFile.isEmpty() && QFile::exists(path)) {
            lockedFile = path;
        }
    }
    if (status == SSH_AUTH_DENIED && !settings.agentSocket.isEmpty()) {
        AgentRelay agent(settings.agentSocket, std::bind_front(chooseAgentKeys, settings, tried), handshake);
        ssh_set_agent_socket(m_session, agent.releaseSocket());
        attempt([this] { return ssh_userauth_agent(m_session, nullptr); });
        if (agent.hasTimedOut())
            return Error{"login-failed", Tr::tr("Your SSH agent (%1) does not answer.").arg(settings.agentSocket)};
        tried << Tr::tr("the agent's keys");
    }

    if (status == SSH_AUTH_SUCCESS)
        return Done();
    if (status == SSH_AUTH_AGAIN && !isClosed())
        return handshake.timeoutError(m_endpoint);
    return Error{"login-failed",
                 Tr::tr("%1 refused the login as %2 (tried: %3). %4")
                     .arg(m_endpoint, settings.user, tried.isEmpty() ? Tr::tr("no key was found") : tried.join(", "),
                          loginAdvice(status, lockedFile))};
}

QString SshSession::loginAdvice(int status, const QString &lockedFile) const
{
    if (isClosed())
        return Tr::tr("It hung up, as servers do after too many keys. Name the right one with IdentityFile.");
    if (status == SSH_AUTH_ERROR)
        return printable(QString::fromUtf8(ssh_get_error(m_session)));
    if (status == SSH_AUTH_PARTIAL || (ssh_userauth_list(m_session, nullptr) & SSH_AUTH_METHOD_PUBLICKEY) == 0)
        return Tr::tr("It wants a password or a second factor, and this version of gpudesk logs in with keys only.");
    return lockedFile.isEmpty() ? Tr::tr("Install your key there with ssh-copy-id.")
                                : Tr::tr("Unlock %1 with ssh-add.").arg(lockedFile);
}

/// Repeats a non-blocking call until it returns something other than `again`, or the handshake is over.
int SshSession::complete(const std::function<int()> &call, int again, Handshake &handshake) const
{
    int status = call();
    while (status == again && !isClosed() && handshake.await(socket(), awaitedEvents()))
        status = call();
    return status;
}

} // namespace gpudesk
