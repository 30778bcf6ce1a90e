#pragma once

#include "core/remote/SshTransport.h"

#include <poll.h>

#include <mutex>
#include <vector>

namespace gpudesk {

/// Keeps an open session going: reads its packets, runs what other threads post, and notices when the host is gone.
class SessionLoop
{
public:
    /// What the session's channels wait for, besides packets.
    struct Wishes
    {
        QDeadlineTimer deadline{QDeadlineTimer::Forever};
        std::vector<pollfd> descriptors;
    };
    /// Does all that the channels can do without waiting. An error ends the loop.
    using Advance = std::function<Result<Wishes>()>;

    SessionLoop();

    // For any thread.
    void post(std::function<void()> job);
    void wake();
    void stop();
    std::stop_token stopToken() const { return m_stop.get_token(); }

    /// For the session's thread. Returns why it is over.
    Error run(SshTransport &transport, const Advance &advance);

private:
    void runPosted();
    void sleep(const SshTransport &transport, Wishes wishes);

    std::mutex m_mutex;
    std::vector<std::function<void()>> m_posted;
    Descriptor m_wake;
    std::stop_source m_stop;
    ssh_counter_struct m_traffic{};
};

} // namespace gpudesk
