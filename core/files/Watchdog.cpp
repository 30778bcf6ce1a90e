#include "core/files/Watchdog.h"

#include <sys/socket.h>

#include <condition_variable>

namespace gpudesk {
namespace {

constexpr std::chrono::milliseconds watchdogRound = 250ms;
/// Time for a living host to take the last piece, so that the unfinished file can still be removed.
constexpr Seconds patienceAfterStop = 2s;

} // namespace

Watchdog::Watchdog(int socket, Seconds timeout)
    : m_socket(socket), m_timeout(timeout), m_thread(std::bind_front(&Watchdog::guard, this))
{}

void Watchdog::setStopToken(const std::stop_token &stop)
{
    const std::scoped_lock lock(m_mutex);
    m_stop = stop;
}

void Watchdog::setCallStart(std::optional<Clock::time_point> start)
{
    const std::scoped_lock lock(m_mutex);
    m_callStart = start;
}

void Watchdog::guard(const std::stop_token &quit)
{
    std::condition_variable_any sleep;
    std::unique_lock lock(m_mutex);
    const auto isLate = [this] {
        return m_callStart && Clock::now() - *m_callStart > (m_stop.stop_requested() ? patienceAfterStop : m_timeout);
    };
    while (!quit.stop_requested() && !m_hasBitten)
        m_hasBitten = sleep.wait_for(lock, quit, watchdogRound, isLate);
    if (m_hasBitten)
        shutdown(m_socket, SHUT_RDWR);
}

} // namespace gpudesk
