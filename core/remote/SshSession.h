#pragma once

#include "core/remote/Descriptor.h"
#include "core/remote/Handshake.h"
#include "core/remote/HostTrust.h"
#include "core/remote/SshRoute.h"
#include "core/remote/SshSettings.h"

#include <libssh/libssh.h>

#include <functional>

namespace gpudesk {

/// A non-blocking libssh session, for one thread, and the steps from a host's name to being logged in.
class SshSession
{
public:
    SshSession();
    ~SshSession();
    Q_DISABLE_COPY_MOVE(SshSession)

    /// Blocks. Nothing that identifies the user is sent before the host's key is found trusted.
    Result<> open(const SshRoute &route, const std::stop_token &stop);
    /// Set if open() failed only because nobody has vouched for the host's key yet.
    std::optional<UnknownKey> unknownKey() const { return m_unknownKey; }

    ssh_session handle() const { return m_session; }
    int socket() const { return m_socket.get(); }
    /// What the session is waiting for, as events of poll(2).
    short awaitedEvents() const;
    bool isClosed() const;
    Error lostError() const;

private:
    Result<> exchangeKeys(const KnownHosts &known, Handshake &handshake);
    Result<> checkHostKey(const KnownHosts &known, const QString &entryName);
    Result<> logIn(const SshSettings &settings, Handshake &handshake);
    QString loginAdvice(int status, const QString &lockedFile) const;
    int complete(const std::function<int()> &call, int again, Handshake &handshake) const;

    ssh_session m_session;
    Descriptor m_socket;
    int m_lentSocket = -1;
    QString m_endpoint;
    std::optional<UnknownKey> m_unknownKey;
};

} // namespace gpudesk
