#include "core/remote/JumpHost.h"

#include <list>

namespace gpudesk {

void JumpHost::run(const SshPath &path, const SshRoute &route, AttemptTime attempt)
{
    SshSession session(route, m_loop.stopToken(), attempt);
    if (const std::optional<ConnectionFailure> failure = session.openJumpHost(path))
        return setState(State::Failed, failure);
    setState(State::Open, std::nullopt);
    const Error loss = serve(session.transport());
    setState(State::Lost, ConnectionFailure{ConnectionStep::Port, loss, path.size() - 1});
}

std::optional<ConnectionFailure> JumpHost::awaitOpening(const std::stop_token &stop)
{
    std::unique_lock lock(m_mutex);
    if (!m_changed.wait(lock, stop, [this] { return m_state != State::Opening; }))
        return ConnectionFailure{ConnectionStep::Port, {"cancelled", Tr::tr("The login was cancelled.")}};
    return m_failure;
}

bool JumpHost::serves(AttemptTime attempt)
{
    const std::scoped_lock lock(m_mutex);
    return m_state == State::Failed ? attempt <= m_changedAt : m_state != State::Lost;
}

void JumpHost::order(const std::shared_ptr<TunnelOrder> &order)
{
    const std::scoped_lock lock(m_mutex);
    if (m_failure)
        return order->settle(m_failure->error);
    m_orders.push_back(order);
    m_loop.wake();
}

void JumpHost::setState(State state, const std::optional<ConnectionFailure> &failure)
{
    const std::scoped_lock lock(m_mutex);
    m_state = state;
    m_changedAt = AttemptTime::clock::now();
    m_failure = failure;
    if (failure) {
        for (const auto &order : std::exchange(m_orders, {}))
            order->settle(failure->error);
    }
    m_changed.notify_all();
}

Error JumpHost::serve(SshTransport &transport)
{
    std::list<Tunnel> tunnels;
    return m_loop.run(transport, [&]() -> Result<SessionLoop::Wishes> {
        std::unique_lock lock(m_mutex);
        for (const auto &order : std::exchange(m_orders, {}))
            tunnels.emplace_back(transport.handle(), order);
        lock.unlock();

        SessionLoop::Wishes wishes;
        for (Tunnel &tunnel : tunnels) {
            tunnel.advance();
            if (!tunnel.isOver())
                wishes.descriptors.push_back(tunnel.awaited());
        }
        tunnels.remove_if(std::mem_fn(&Tunnel::isOver));
        return wishes;
    });
}

} // namespace gpudesk
