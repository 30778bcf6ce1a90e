#include "core/remote/Turnstile.h"

namespace gpudesk {

Turnstile::Turn::Turn(Turnstile &turnstile, const std::stop_token &stop) : m_turnstile(turnstile)
{
    std::unique_lock lock(turnstile.m_mutex);
    const auto mayEnter = [&] { return turnstile.m_free > 0 || Clock::now() >= turnstile.m_nextExtra; };
    while (!mayEnter() && !stop.stop_requested()) {
        const Clock::time_point deadline = turnstile.m_nextExtra;
        turnstile.m_released.wait_until(lock, stop, deadline, mayEnter);
    }
    --turnstile.m_free;
    turnstile.m_nextExtra = Clock::now() + turnstile.m_patience;
}

Turnstile::Turn::~Turn()
{
    const std::scoped_lock lock(m_turnstile.m_mutex);
    ++m_turnstile.m_free;
    m_turnstile.m_released.notify_one();
}

} // namespace gpudesk
