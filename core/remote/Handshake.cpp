#include "core/remote/Handshake.h"

#include "core/base/Tr.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <array>
#include <condition_variable>
#include <mutex>

namespace gpudesk {
namespace {

/// Longer than a round trip to any lab.
constexpr int silenceMs = 200;

/// A semaphore whose wait can be stopped, so that hundreds of threads can wait without polling.
class HandshakePlaces
{
public:
    bool acquire(const std::stop_token &stop)
    {
        std::unique_lock lock(m_mutex);
        const bool isFree = m_released.wait(lock, stop, [this] { return m_free > 0; });
        m_free -= isFree ? 1 : 0;
        return isFree;
    }

    void release()
    {
        const std::scoped_lock lock(m_mutex);
        ++m_free;
        m_released.notify_one();
    }

private:
    std::mutex m_mutex;
    std::condition_variable_any m_released;
    int m_free = 8;
};

HandshakePlaces &places()
{
    static auto *const all = new HandshakePlaces; // Never destroyed: an abandoned thread may outlive main().
    return *all;
}

} // namespace

Handshake::Handshake(Seconds timeout, std::stop_token stop)
    : m_timeout(timeout), m_stop(std::move(stop)), m_stopEvent(eventfd(0, EFD_CLOEXEC))
{
    m_hasPlace = places().acquire(m_stop);
    m_deadline.setRemainingTime(timeout);
}

Handshake::~Handshake()
{
    yieldPlace();
}

bool Handshake::await(int descriptor, short events)
{
    const std::stop_callback wake(m_stop, [this] { eventfd_write(m_stopEvent.get(), 1); });
    std::array<pollfd, 2> watched{{{descriptor, events, 0}, {m_stopEvent.get(), POLLIN, 0}}};
    if (poll(watched.data(), watched.size(), silenceMs) == 0)
        yieldPlace();
    return !m_deadline.hasExpired() && !m_stop.stop_requested();
}

void Handshake::offTheClock(const std::function<void()> &wait)
{
    yieldPlace();
    wait();
    m_deadline.setRemainingTime(m_timeout);
}

void Handshake::setTimeout(Seconds timeout)
{
    m_timeout = timeout;
    m_deadline.setRemainingTime(timeout);
}

void Handshake::yieldPlace()
{
    if (m_hasPlace.exchange(false))
        places().release();
}

Error Handshake::timeoutError(const QString &endpoint) const
{
    return {"timeout", Tr::tr("%1 did not answer within %2. Check that the host is on, and your network or VPN.")
                           .arg(endpoint, formatDuration(m_timeout))};
}

} // namespace gpudesk
