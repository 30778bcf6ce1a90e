#include "core/inventory/HostPoller.h"

#include "core/inventory/HostProbe.h"

namespace gpudesk {
namespace {

/// One nvidia-smi costs the host about 60 ms of a core, so only the host on screen is asked often.
constexpr Seconds focusInterval = 2s;
constexpr Seconds backgroundInterval = 15s;
/// After a failure the wait starts here and doubles, up to 160 s.
constexpr Seconds firstRetry = 5s;
constexpr int mostDoublings = 5;

/// Asking again would change nothing, and repeated refused logins get people locked out.
bool needsTheUser(HostState state)
{
    return state == HostState::Offline || state == HostState::Untrusted || state == HostState::LoginFailed;
}

} // namespace

HostPoller::HostPoller(const Lab &lab, LabShells &shells, const Clock &clock)
    : m_lab(lab), m_shells(shells), m_clock(clock)
{
    for (const LabHost &host : lab.hosts) {
        QTimer &next = m_polls[host.name].next;
        next.setSingleShot(true);
        connect(&next, &QTimer::timeout, this, [this, host] { ask(host); });
    }
}

Reply<HostSnapshot> HostPoller::refresh(const QString &host)
{
    const Result<LabHost> labHost = m_lab.requireHost(host);
    if (!labHost)
        return labHost.error();
    const Poll &poll = m_polls.at(host);
    if (poll.overdue)
        return snapshot(host);
    Reply<HostSnapshot> reply = poll.answer.reply();
    ask(*labHost);
    return reply;
}

void HostPoller::startWatching()
{
    m_watching = true;
    for (const LabHost &host : m_lab.hosts)
        ask(host);
}

void HostPoller::setFocus(const QString &host)
{
    if (std::exchange(m_focus, host) != host && m_watching && snapshot(host).state == HostState::Ok)
        m_polls.at(host).next.start(0);
}

void HostPoller::ask(const LabHost &host)
{
    Poll &poll = m_polls.at(host.name);
    if (poll.probe)
        return;
    poll.next.stop();
    const Result<Shell *> shell = m_shells.shellFor(host);
    if (!shell)
        return report(host.name, HostSnapshot::failed(shell.error()));

    poll.probe = new HostProbe(**shell, m_lab.timeout, this);
    connect(poll.probe, &HostProbe::overdue, this, [this, &poll, name = host.name](const HostSnapshot &snapshot) {
        poll.overdue = true;
        report(name, snapshot);
    });
    connect(poll.probe, &HostProbe::finished, this, [this, &poll, name = host.name](const HostSnapshot &snapshot) {
        std::exchange(poll.probe, nullptr)->deleteLater();
        poll.overdue = false;
        poll.failures = snapshot.state == HostState::Ok ? 0 : poll.failures + 1;
        report(name, snapshot);
        if (m_watching && !needsTheUser(snapshot.state))
            scheduleNext(name);
    });
}

void HostPoller::report(const QString &host, HostSnapshot snapshot)
{
    snapshot.host = host;
    snapshot.takenAt = m_clock.now();
    std::exchange(m_polls.at(host).answer, {}).resolve(snapshot);
    publish(snapshot);
}

void HostPoller::scheduleNext(const QString &host)
{
    Poll &poll = m_polls.at(host);
    if (poll.failures > 0)
        poll.next.start(firstRetry * (1 << std::min(poll.failures - 1, mostDoublings)));
    else
        poll.next.start(host == m_focus ? focusInterval : backgroundInterval);
}

} // namespace gpudesk
