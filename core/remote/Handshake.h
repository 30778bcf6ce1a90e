#pragma once

#include "core/base/Time.h"
#include "core/remote/Descriptor.h"

#include <QDeadlineTimer>

#include <atomic>
#include <functional>
#include <stop_token>

namespace gpudesk {

/**
 * One connection's turn at connecting, and its deadline.
 *
 * At most eight run at a time, because sshd starts to drop clients at ten (MaxStartups). One whose host keeps silent
 * gives its place to the next, so that dead hosts hold up no other.
 */
class Handshake
{
public:
    /// Blocks until there is a place. The deadline starts then.
    Handshake(Seconds timeout, std::stop_token stop);
    ~Handshake();
    Q_DISABLE_COPY_MOVE(Handshake)

    /// Waits a moment for `events` of poll(2). False once the time is up or the connection is no longer wanted.
    /// Any thread may call it.
    [[nodiscard]] bool await(int descriptor, short events);

    /// The user's time is not the host's: gives up the place, and starts the deadline anew after `wait`.
    void offTheClock(const std::function<void()> &wait);
    /// Starts the deadline anew, with another length.
    void setTimeout(Seconds timeout);

    std::stop_token stopToken() const { return m_stop; }
    Error timeoutError(const QString &endpoint) const;

private:
    void yieldPlace();

    Seconds m_timeout;
    std::stop_token m_stop;
    Descriptor m_stopEvent;
    QDeadlineTimer m_deadline;
    std::atomic_bool m_hasPlace = false;
};

} // namespace gpudesk
