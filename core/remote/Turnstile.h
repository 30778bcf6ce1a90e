#pragma once

#include <QtGlobal>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace gpudesk {

/// Lets only a few threads at a time do something. In case those are stuck, it lets one more in after each `patience`.
class Turnstile
{
public:
    Turnstile(int places, std::chrono::milliseconds patience) : m_free(places), m_patience(patience) {}

    /// Waits for its turn, or until it is told to stop, and holds the place for its lifetime.
    class Turn
    {
    public:
        Turn(Turnstile &turnstile, const std::stop_token &stop);
        ~Turn();
        Q_DISABLE_COPY_MOVE(Turn)

    private:
        Turnstile &m_turnstile;
    };

private:
    using Clock = std::chrono::steady_clock;

    std::mutex m_mutex;
    std::condition_variable_any m_released;
    int m_free;
    std::chrono::milliseconds m_patience;
    Clock::time_point m_nextExtra;
};

} // namespace gpudesk
