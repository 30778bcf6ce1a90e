#pragma once

#include "core/remote/SessionLoop.h"
#include "core/remote/SshSession.h"
#include "core/remote/Tunnel.h"

#include <condition_variable>

namespace gpudesk {

/// One connection to a jump host, from its opening to its loss, with all the tunnels through it.
class JumpHost
{
public:
    /// For the connection's own thread. Returns when it is over.
    void run(const SshPath &path, const SshRoute &route, AttemptTime attempt);

    // For any other thread.

    /// Blocks until it is open or has failed.
    std::optional<ConnectionFailure> awaitOpening(const std::stop_token &stop);
    /// Whether it is opening or open, or else has failed to open since `attempt`, which then shares that failure.
    bool serves(AttemptTime attempt);
    void order(const std::shared_ptr<TunnelOrder> &order);
    void stop() { m_loop.stop(); }

private:
    enum class State { Opening, Open, Failed, Lost };

    void setState(State state, const std::optional<ConnectionFailure> &failure);
    Error serve(SshTransport &transport);

    SessionLoop m_loop;
    std::mutex m_mutex; ///< Guards all that follows.
    std::condition_variable_any m_changed;
    State m_state = State::Opening;
    AttemptTime m_changedAt;
    std::optional<ConnectionFailure> m_failure;
    std::vector<std::shared_ptr<TunnelOrder>> m_orders;
};

} // namespace gpudesk
