#include "core/remote/AgentRelay.h"

#include <QDataStream>
#include <QFile>
#include <QtEndian>

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>

namespace gpudesk {
namespace {

// The agent protocol frames messages and strings with a 32-bit big-endian length, as QDataStream does byte arrays.
constexpr quint8 identitiesAnswer = 12;
constexpr quint32 longestAgentMessage = 256 * 1024; // OpenSSH's own limit.

Descriptor connectToAgent(const QString &path)
{
    sockaddr_un address{AF_UNIX, {}};
    qstrncpy(address.sun_path, QFile::encodeName(path).constData(), sizeof address.sun_path);
    Descriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    const bool connected = ::connect(socket.get(), reinterpret_cast<sockaddr *>(&address), sizeof address) == 0;
    return connected ? std::move(socket) : Descriptor();
}

bool sendMessage(int socket, const QByteArray &message)
{
    QByteArray framed;
    QDataStream stream(&framed, QIODevice::WriteOnly);
    stream << message;
    return send(socket, framed.constData(), framed.size(), MSG_NOSIGNAL) == framed.size();
}

/// A list of keys as `choose` wants it. Any other answer passes as it is.
QByteArray withChosenKeys(const QByteArray &answer, const AgentRelay::KeyChoice &choose)
{
    QDataStream in(answer);
    quint8 type = 0;
    quint32 count = 0;
    in >> type >> count;
    if (type != identitiesAnswer)
        return answer;
    QByteArrayList keys;
    for (QByteArray comment; keys.size() < count && !in.atEnd();)
        in >> keys.emplaceBack() >> comment;

    keys = choose(keys);
    QByteArray chosen;
    QDataStream out(&chosen, QIODevice::WriteOnly);
    out << type << static_cast<quint32>(keys.size());
    for (const QByteArray &key : std::as_const(keys))
        out << key << QByteArray("");
    return chosen;
}

} // namespace

AgentRelay::AgentRelay(const QString &agentSocket, KeyChoice choose, Handshake &handshake)
    : m_choose(std::move(choose)), m_handshake(handshake), m_agent(connectToAgent(agentSocket))
{
    std::tie(m_libsshEnd, m_ownEnd) = Descriptor::socketPair();
    m_thread = std::jthread(&AgentRelay::relay, this);
}

AgentRelay::~AgentRelay()
{
    shutdown(m_ownEnd.get(), SHUT_RDWR);
}

void AgentRelay::relay()
{
    while (const std::optional<QByteArray> request = receive(m_ownEnd.get(), 0)) {
        const auto answer = sendMessage(m_agent.get(), *request) ? receive(m_agent.get(), MSG_DONTWAIT) : std::nullopt;
        if (!answer || !sendMessage(m_ownEnd.get(), withChosenKeys(*answer, m_choose)))
            break;
    }
    shutdown(m_ownEnd.get(), SHUT_RDWR); // Which libssh takes for an agent with no keys.
}

std::optional<QByteArray> AgentRelay::receive(int socket, int flags)
{
    const auto fill = [&](void *buffer, size_t size) {
        for (size_t filled = 0; filled < size && !m_timedOut;) {
            const ssize_t count = recv(socket, static_cast<char *>(buffer) + filled, size - filled, flags);
            if (count > 0)
                filled += count;
            else if (count == 0 || (errno != EAGAIN && errno != EINTR))
                return false;
            else
                m_timedOut = !m_handshake.await(socket, POLLIN);
        }
        return !m_timedOut;
    };
    quint32_be size{};
    if (!fill(&size, sizeof size) || size > longestAgentMessage)
        return std::nullopt;
    QByteArray message(size, Qt::Uninitialized);
    return fill(message.data(), message.size()) ? std::optional(message) : std::nullopt;
}

} // namespace gpudesk
