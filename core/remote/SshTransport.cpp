#include "core/remote/SshTransport.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

namespace gpudesk {
namespace {

/// A host has keys of several types. Unless we ask for those on file first, it offers one that we do not know.
QByteArray hostKeyAlgorithms(const QByteArray &configured, const QByteArrayList &knownTypes)
{
    QByteArrayList algorithms{"ssh-ed25519",         "ecdsa-sha2-nistp256", "ecdsa-sha2-nistp384",
                              "ecdsa-sha2-nistp521", "rsa-sha2-512",        "rsa-sha2-256"};
    if (!configured.isEmpty()) {
        algorithms << "ssh-rsa"; // It signs with SHA-1, so it is never a default of ours.
        const QByteArrayList allowed = configured.split(',');
        algorithms.removeIf([&](const QByteArray &algorithm) { return !allowed.contains(algorithm); });
    }
    std::stable_partition(algorithms.begin(), algorithms.end(), [&](const QByteArray &algorithm) {
        return knownTypes.contains(algorithm.startsWith("rsa-") ? QByteArray("ssh-rsa") : algorithm);
    });
    return algorithms.join(',');
}

bool areSameSocket(int one, int other)
{
    struct stat a = {};
    struct stat b = {};
    return fstat(one, &a) == 0 && fstat(other, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

} // namespace

SshTransport::SshTransport(Descriptor socket, const SshSettings &settings)
    : m_settings(settings), m_socket(std::move(socket)), m_lentSocket(fcntl(m_socket.get(), F_DUPFD_CLOEXEC, 0)),
      m_session(ssh_new())
{
    fcntl(m_socket.get(), F_SETFL, O_NONBLOCK);
    const bool readConfig = false; // SshSettings has, and libssh's reading would override it.
    ssh_options_set(m_session, SSH_OPTIONS_PROCESS_CONFIG, &readConfig);
    ssh_options_set(m_session, SSH_OPTIONS_FD, &m_lentSocket);
    ssh_options_set(m_session, SSH_OPTIONS_USER, qUtf8Printable(settings.user));
    ssh_set_blocking(m_session, 0);
}

SshTransport::~SshTransport()
{
    ssh_disconnect(m_session);
    ssh_free(m_session);
    // libssh closes a socket that it was lent after some failures and not after others, so it got a duplicate.
    if (areSameSocket(m_lentSocket, m_socket.get()))
        ::close(m_lentSocket);
}

Result<> SshTransport::exchangeKeys(const QByteArrayList &knownKeyTypes, Handshake &handshake)
{
    setAlgorithms(knownKeyTypes);
    const int status = complete([this] { return ssh_connect(m_session); }, SSH_AGAIN, handshake);
    if (status == SSH_OK)
        return Done();
    if (hasAlgorithmMismatch())
        return mismatchError();
    return status == SSH_AGAIN && !isClosed() ? handshake.timeoutError(m_settings.endpoint()) : lostError();
}

int SshTransport::complete(const std::function<int()> &call, int again, Handshake &handshake) const
{
    int status = call();
    while (status == again && !isClosed() && handshake.await(socket(), awaitedEvents()))
        status = call();
    return status;
}

short SshTransport::awaitedEvents() const
{
    return (ssh_get_poll_flags(m_session) & SSH_WRITE_PENDING) != 0 ? POLLIN | POLLOUT : POLLIN;
}

bool SshTransport::isClosed() const
{
    return (ssh_get_status(m_session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) != 0;
}

bool SshTransport::hasHungUp() const
{
    pollfd watched{socket(), POLLRDHUP, 0};
    return poll(&watched, 1, 0) > 0;
}

QString SshTransport::lastError() const
{
    return printable(QString::fromUtf8(ssh_get_error(m_session)));
}

Error SshTransport::lostError() const
{
    // For a socket that was closed in good order, libssh has no words, or those of errno 0.
    const QString said = lastError();
    const QString cause = said.isEmpty() || said.endsWith("Success") ? Tr::tr("the other end closed it") : said;
    return {"unreachable", Tr::tr("The SSH connection to %1 failed: %2.").arg(m_settings.endpoint(), cause)};
}

/// libssh leaves out the algorithms that it does not know.
void SshTransport::setAlgorithms(const QByteArrayList &knownKeyTypes)
{
    const auto set = [this](ssh_options_e option, const QByteArray &list) {
        if (!list.isEmpty())
            ssh_options_set(m_session, option, list.constData());
    };
    const SshSettings::Algorithms &algorithms = m_settings.algorithms;
    set(SSH_OPTIONS_HOSTKEYS, hostKeyAlgorithms(algorithms.hostKeys, knownKeyTypes));
    set(SSH_OPTIONS_PUBLICKEY_ACCEPTED_TYPES, algorithms.userKeys);
    set(SSH_OPTIONS_KEY_EXCHANGE, algorithms.keyExchange);
    set(SSH_OPTIONS_CIPHERS_C_S, algorithms.ciphers);
    set(SSH_OPTIONS_CIPHERS_S_C, algorithms.ciphers);
    set(SSH_OPTIONS_HMAC_C_S, algorithms.macs);
    set(SSH_OPTIONS_HMAC_S_C, algorithms.macs);
}

Error SshTransport::mismatchError() const
{
    static const QRegularExpression offer(R"(for method (.*?): server \[(.*?)\])");
    const QRegularExpressionMatch match = offer.match(lastError());
    const QString offered = match.captured(2);
    if (offered.split(',').contains("ssh-rsa")) {
        return {"unreachable",
                Tr::tr("%1 can prove its identity only with outdated signatures (%2). If its SSH server cannot be "
                       "updated, allow them for this host alone: in ~/.ssh/config, under \"Host %3\", add "
                       "\"HostKeyAlgorithms +ssh-rsa\" and \"PubkeyAcceptedAlgorithms +ssh-rsa\".")
                    .arg(m_settings.endpoint(), offered, m_settings.alias)};
    }
    return {"unreachable", Tr::tr("%1 offers no algorithm that both libssh and your SSH configuration allow (%2: %3).")
                               .arg(m_settings.endpoint(), match.captured(1), offered)};
}

} // namespace gpudesk
