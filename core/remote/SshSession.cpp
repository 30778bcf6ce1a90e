#include "core/remote/SshSession.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/remote/Tcp.h"

#include <QFile>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

namespace gpudesk {
namespace {

using KeyHandle = std::unique_ptr<ssh_key_struct, decltype(&ssh_key_free)>;

/// Null if the key is encrypted or of a kind that libssh cannot read.
KeyHandle loadPrivateKey(const QString &path)
{
    const auto neverPrompt = [](const char *, char *, size_t, int, int, void *) { return SSH_ERROR; };
    ssh_key key = nullptr;
    ssh_pki_import_privkey_file(QFile::encodeName(path).constData(), nullptr, neverPrompt, nullptr, &key);
    return {key, ssh_key_free};
}

HostKey offeredKey(ssh_session session)
{
    ssh_key raw = nullptr;
    ssh_get_server_publickey(session, &raw);
    const KeyHandle key(raw, ssh_key_free);
    char *base64 = nullptr;
    ssh_pki_export_pubkey_base64(key.get(), &base64);
    HostKey offered{ssh_key_type_to_char(ssh_key_type(key.get())), base64};
    ssh_string_free_char(base64);
    return offered;
}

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
    return status == SSH_AGAIN ? handshake.timeoutError(m_endpoint) : lostError();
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
    int status = SSH_AUTH_DENIED;
    const auto attempt = [&](const std::function<int()> &call) {
        if (status == SSH_AUTH_DENIED)
            status = complete(call, SSH_AUTH_AGAIN, handshake);
    };
    attempt([this] { return ssh_userauth_none(m_session, nullptr); });

    // Files go first: a full agent would use up the server's patience before the configured key had its turn.
    QStringList tried;
    QStringList locked;
    for (const QString &path : settings.identityFiles) {
        if (const KeyHandle key = loadPrivateKey(path)) {
            attempt([&] { return ssh_userauth_publickey(m_session, nullptr, key.get()); });
            tried << path;
        } else if (QFile::exists(path)) {
            locked << path;
        }
    }
    if (!settings.agentSocket.isEmpty() && (!settings.identitiesOnly || !locked.isEmpty())) {
        ssh_options_set(m_session, SSH_OPTIONS_IDENTITY_AGENT, QFile::encodeName(settings.agentSocket).constData());
        attempt([this] { return ssh_userauth_agent(m_session, nullptr); });
        tried << Tr::tr("the agent's keys");
    }

    if (status == SSH_AUTH_SUCCESS)
        return Done();
    if (status == SSH_AUTH_AGAIN)
        return handshake.timeoutError(m_endpoint);
    QString advice = Tr::tr("Install your key there with ssh-copy-id.");
    if (status == SSH_AUTH_ERROR)
        advice = printable(QString::fromUtf8(ssh_get_error(m_session)));
    else if (status == SSH_AUTH_PARTIAL || (ssh_userauth_list(m_session, nullptr) & SSH_AUTH_METHOD_PUBLICKEY) == 0)
        advice = Tr::tr("It wants a password or a second factor, and this version of gpudesk logs in with keys only.");
    else if (!locked.isEmpty())
        advice = Tr::tr("Unlock %1 with ssh-add.").arg(locked.first());
    return Error{"login-failed", Tr::tr("%1 refused the login as %2 (tried: %3). %4")
                                     .arg(m_endpoint, settings.user,
                                          tried.isEmpty() ? Tr::tr("no key was found") : tried.join(", "), advice)};
}

/// Repeats a non-blocking call until it returns something other than `again`, or the handshake is over.
int SshSession::complete(const std::function<int()> &call, int again, Handshake &handshake) const
{
    int status = call();
    while (status == again && handshake.await(socket(), awaitedEvents()))
        status = call();
    return status;
}

} // namespace gpudesk
