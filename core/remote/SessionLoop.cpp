#include "core/remote/SessionLoop.h"

#include "core/base/Tr.h"

#include <libssh/server.h>
#include <sys/eventfd.h>

namespace gpudesk {
namespace {

/// ServerAliveInterval. TCP's own keep-alives see no further than the first hop, and not whether sshd has frozen.
class KeepAlive
{
public:
    explicit KeepAlive(const SshTransport &transport) : m_transport(transport), m_next(interval()) {}

    /// Only intervals that we were awake for count, so after a sleep the host is asked before it is given up.
    Result<> check(uint64_t packetsReceived)
    {
        if (std::exchange(m_packetsReceived, packetsReceived) != packetsReceived) {
            m_unanswered = 0;
            m_next.setRemainingTime(interval());
        } else if (m_next.hasExpired()) {
            if (++m_unanswered > m_transport.settings().aliveCountMax) {
                return Error{"unreachable",
                             Tr::tr("The connection to %1 is lost: nothing has come from it for %2.")
                                 .arg(m_transport.settings().endpoint(), formatDuration(interval() * m_unanswered))};
            }
            // On a non-blocking session, a call that finds the answer to the previous one only collects that.
            ssh_send_keepalive(m_transport.handle());
            ssh_send_keepalive(m_transport.handle());
            m_next.setRemainingTime(interval());
        }
        return Done();
    }

    QDeadlineTimer deadline() const { return m_next; }

private:
    Seconds interval() const { return m_transport.settings().aliveInterval; }

    const SshTransport &m_transport;
    QDeadlineTimer m_next;
    uint64_t m_packetsReceived = 0;
    int m_unanswered = 0;
};

} // namespace

SessionLoop::SessionLoop() : m_wake(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

void SessionLoop::post(std::function<void()> job)
{
    const std::scoped_lock lock(m_mutex);
    m_posted.push_back(std::move(job));
    wake();
}

void SessionLoop::wake()
{
    eventfd_write(m_wake.get(), 1);
}

void SessionLoop::stop()
{
    m_stop.request_stop();
    wake();
}

Error SessionLoop::run(SshTransport &transport, const Advance &advance)
{
    const std::unique_ptr<ssh_event_struct, decltype(&ssh_event_free)> reader(ssh_event_new(), ssh_event_free);
    ssh_event_add_session(reader.get(), transport.handle());
    ssh_set_counters(transport.handle(), nullptr, &m_traffic);
    KeepAlive keepAlive(transport);
    while (!m_stop.stop_requested()) {
        runPosted();
        const bool broken = ssh_event_dopoll(reader.get(), 0) == SSH_ERROR;
        const uint64_t packetsSeen = m_traffic.in_packets;
        Result<Wishes> wishes = advance();
        if (broken || transport.isClosed())
            break;
        if (!wishes)
            return wishes.error();
        if (const Result<> alive = keepAlive.check(m_traffic.in_packets); !alive)
            return alive.error();
        wishes->deadline = std::min(wishes->deadline, keepAlive.deadline());
        // Advancing one channel may have read what another was waiting for.
        if (m_traffic.in_packets == packetsSeen)
            sleep(transport, std::move(*wishes));
    }
    return transport.lostError();
}

void SessionLoop::runPosted()
{
    std::unique_lock lock(m_mutex);
    const auto jobs = std::exchange(m_posted, {});
    lock.unlock();
    for (const auto &job : jobs)
        job();
}

void SessionLoop::sleep(const SshTransport &transport, Wishes wishes)
{
    std::vector<pollfd> &watched = wishes.descriptors;
    watched.push_back({transport.socket(), transport.awaitedEvents(), 0});
    watched.push_back({m_wake.get(), POLLIN, 0});
    poll(watched.data(), watched.size(), static_cast<int>(wishes.deadline.remainingTime()));
    eventfd_t ignored = 0;
    eventfd_read(m_wake.get(), &ignored);
}

} // namespace gpudesk
