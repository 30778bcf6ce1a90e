#pragma once

#include "core/remote/Handshake.h"
#include "core/remote/KnownHosts.h"
#include "core/remote/SshSettings.h"

#include <libssh/libssh.h>

#include <functional>

namespace gpudesk {

/// A non-blocking libssh session over a socket of ours. It belongs to one thread.
class SshTransport
{
public:
    SshTransport(Descriptor socket, const SshSettings &settings);
    ~SshTransport();
    Q_DISABLE_COPY_MOVE(SshTransport)

    /// Blocks. The key that the host then offers has not been judged.
    Result<> exchangeKeys(const QByteArrayList &knownKeyTypes, Handshake &handshake);
    /// Repeats a non-blocking call until it returns something other than `again`, or the handshake is over.
    int complete(const std::function<int()> &call, int again, Handshake &handshake) const;

    ssh_session handle() const { return m_session; }
    const SshSettings &settings() const { return m_settings; }
    int socket() const { return m_socket.get(); }
    /// What the session is waiting for, as events of poll(2).
    short awaitedEvents() const;
    bool isClosed() const;
    /// Whether the host has hung up, although libssh may not have read that far.
    bool hasHungUp() const;
    bool hasAlgorithmMismatch() const { return lastError().contains("no match for method"); }
    QString lastError() const;
    Error lostError() const;

private:
    void setAlgorithms(const QByteArrayList &knownKeyTypes);
    Error mismatchError() const;

    SshSettings m_settings;
    Descriptor m_socket;
    int m_lentSocket;
    ssh_session m_session;
};

} // namespace gpudesk
