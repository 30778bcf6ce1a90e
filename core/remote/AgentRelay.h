#pragma once

#include "core/remote/Handshake.h"

#include <QByteArrayList>

#include <atomic>
#include <functional>
#include <optional>
#include <thread>

namespace gpudesk {

/**
 * Stands between libssh and the user's agent for one login.
 *
 * Left to itself, libssh waits for an agent without a deadline, and offers all its keys in the agent's order. That
 * ignores IdentitiesOnly, and with six keys or more the server hangs up before the right one has its turn.
 */
class AgentRelay
{
public:
    /// Given the public keys that the agent holds, in SSH's wire form, returns those to offer, in order.
    using KeyChoice = std::function<QByteArrayList(QByteArrayList)>;

    AgentRelay(const QString &agentSocket, KeyChoice choose, Handshake &handshake);
    ~AgentRelay();
    Q_DISABLE_COPY_MOVE(AgentRelay)

    /// The socket that libssh is to take for the agent's, and to close.
    int releaseSocket() { return m_libsshEnd.release(); }
    bool hasTimedOut() const { return m_timedOut; }

private:
    void relay();
    std::optional<QByteArray> receive(int socket, int flags);

    KeyChoice m_choose;
    Handshake &m_handshake;
    Descriptor m_agent;
    Descriptor m_libsshEnd;
    Descriptor m_ownEnd;
    std::atomic_bool m_timedOut = false;
    std::jthread m_thread;
};

} // namespace gpudesk
