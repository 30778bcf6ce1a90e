#pragma once

#include "core/base/Result.h"
#include "core/remote/Descriptor.h"

#include <libssh/callbacks.h>
#include <poll.h>

#include <mutex>
#include <optional>

namespace gpudesk {

/// A wish for a tunnel, shared between the thread that has it and the jump host's.
class TunnelOrder
{
public:
    TunnelOrder(const QString &toHost, int toPort);

    /// The first outcome counts.
    void settle(Result<Descriptor> outcome);
    /// Becomes readable when there is an outcome.
    int settledEvent() const { return m_settled.get(); }
    /// A socket that leads to the host, or the jump host's words.
    std::optional<Result<Descriptor>> takeOutcome();

    const QByteArray host;
    const int port;

private:
    std::mutex m_mutex;
    Descriptor m_settled;
    std::optional<Result<Descriptor>> m_outcome;
};

/// A connection that a jump host forwards, copied to and from a socket. It never blocks, and belongs to the session's
/// thread.
class Tunnel
{
public:
    Tunnel(ssh_session session, std::shared_ptr<TunnelOrder> order);
    ~Tunnel();
    Q_DISABLE_COPY_MOVE(Tunnel)

    /// Does all that can be done without waiting.
    void advance();
    bool isOver() const { return m_isOver; }
    pollfd awaited() const;

private:
    void open();
    void passOutward();
    void passInward();

    ssh_session m_session;
    ssh_channel m_channel;
    ssh_channel_callbacks_struct m_callbacks{};
    std::shared_ptr<TunnelOrder> m_order; ///< Until it is settled.
    Descriptor m_socket;
    QByteArray m_outward;
    QByteArray m_inward; ///< The windows of the session inside keep this small.
    bool m_hostHasClosed = false;
    bool m_isOver = false;
};

} // namespace gpudesk
