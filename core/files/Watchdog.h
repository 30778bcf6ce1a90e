#pragma once

#include "core/base/Time.h"

#include <QScopeGuard>

#include <atomic>
#include <mutex>
#include <optional>
#include <thread>

namespace gpudesk {

/// libssh's SFTP calls wait for ever. This gives each a deadline, by shutting the socket down under one that is late.
class Watchdog
{
public:
    Watchdog(int socket, Seconds timeout);

    /// A call that is still under way a moment after `stop` has been requested is late too.
    void setStopToken(const std::stop_token &stop);
    /// The deadline runs until the result is destroyed.
    [[nodiscard]] auto watch()
    {
        setCallStart(Clock::now());
        return qScopeGuard([this] { setCallStart(std::nullopt); });
    }
    bool hasBitten() const { return m_hasBitten; }

private:
    using Clock = std::chrono::steady_clock;

    void setCallStart(std::optional<Clock::time_point> start);
    void guard(const std::stop_token &quit);

    const int m_socket;
    const Seconds m_timeout;
    std::mutex m_mutex; ///< Guards the next two.
    std::optional<Clock::time_point> m_callStart;
    std::stop_token m_stop;
    std::atomic_bool m_hasBitten = false;
    std::jthread m_thread;
};

} // namespace gpudesk
