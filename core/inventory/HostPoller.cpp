#include "core/inventory/HostPoller.h"

#include "core/inventory/FactsProbe.h"

#include <cmath>

namespace gpudesk {
namespace {

/// One nvidia-smi costs the host about 60 ms of a core, so only the host on screen is asked at the lab's interval.
constexpr Seconds backgroundInterval = 15s;
constexpr int outOfSightFactor = 4;
/// Between hosts that are due together. Hundreds at once would start as many `ssh -G`, and hold up the window.
constexpr std::chrono::milliseconds turnLength = 10ms;
/// The first view comes first: facts and second readings wait until no host has given its first answer for so long.
constexpr std::chrono::milliseconds lullLength = 1s;
/// A host that is slow to answer rests this many times as long, up to the background's interval.
constexpr int restFactor = 3;
/// After a failure the wait starts here and doubles, up to 160 s.
constexpr Seconds firstRetry = 5s;
constexpr int mostDoublings = 5;
/// Software changes by the week, but free space by the hour, and that is read on the host's own page.
constexpr Seconds focusFactsLife = 10min;
constexpr Seconds backgroundFactsLife = 6h;
/// How long a user's name or groups, or a command line, may be out of date.
constexpr Seconds memoLife = 5min;
/// The latest state is saved on quitting, so this only bounds what a crash loses.
constexpr Seconds saveInterval = 5min;

/// Asking again would change nothing, and repeated refused logins get people locked out.
bool needsTheUser(HostState state)
{
    return state == HostState::Offline || state == HostState::Untrusted || state == HostState::LoginFailed;
}

Reading cpuPercentBetween(const SystemReadings &earlier, const SystemReadings &later)
{
    if (!earlier.totalTicks || later.totalTicks <= earlier.totalTicks)
        return std::nullopt;
    const double share = (*later.busyTicks - *earlier.busyTicks) / (*later.totalTicks - *earlier.totalTicks);
    return std::round(100 * std::clamp(share, 0.0, 1.0));
}

} // namespace

HostPoller::HostPoller(const Lab &lab, LabShells &shells, const Clock &clock, const QString &cacheFolder)
    : m_lab(lab), m_shells(shells), m_clock(clock)
{
    if (!cacheFolder.isEmpty())
        m_cache.emplace(cacheFolder);
    m_lull.setSingleShot(true);
    connect(&m_lull, &QTimer::timeout, this, &HostPoller::followUpFirstAnswers);
    for (const LabHost &host : lab.hosts) {
        Poll &poll = m_polls[host.name];
        poll.host = host;
        poll.next.setSingleShot(true);
        connect(&poll.next, &QTimer::timeout, this, [this, &poll] { ask(poll); });
    }
}

HostPoller::~HostPoller()
{
    for (auto &[name, poll] : m_polls) {
        if (poll.lastKnown && poll.lastKnown->takenAt > poll.savedAt)
            save(poll);
    }
}

Reply<HostSnapshot> HostPoller::refresh(const QString &host)
{
    if (const Result<LabHost> known = m_lab.requireHost(host); !known)
        return known.error();
    Poll &poll = m_polls.at(host);
    if (poll.overdue)
        return snapshot(host);
    Reply<HostSnapshot> reply = poll.answer.reply();
    ask(poll);
    return reply;
}

Reply<HostSnapshot> HostPoller::retry(const QString &host)
{
    if (const auto found = m_polls.find(host); found != m_polls.end() && found->second.overdue) {
        Poll &poll = found->second;
        poll.hung = poll.probe->lastQuery();
        poll.overdue = false;
        poll.probe->disconnect(this);
        std::exchange(poll.probe, nullptr)->deleteLater();
    }
    return refresh(host);
}

Reply<HostSnapshot> HostPoller::refreshFacts(const QString &host)
{
    if (const Result<LabHost> known = m_lab.requireHost(host); !known)
        return known.error();
    Poll &poll = m_polls.at(host);
    if (poll.comingFacts)
        return *poll.comingFacts;
    // Where the login has failed, this would be a second attempt at it.
    const Result<Shell *> shell = m_shells.shellFor(poll.host);
    if (!shell || snapshot(host).login.isEmpty())
        return snapshot(host);

    const Promise<HostSnapshot> promise;
    poll.factsAskedAt = m_clock.now();
    askForFacts(**shell, m_lab.scratchOf(poll.host), m_lab.timeout, this)
        .then(this, [this, &poll, promise](const Result<HostFacts> &facts) {
            poll.comingFacts.reset();
            if (facts) {
                poll.facts.emplace(*facts).takenAt = m_clock.now();
                save(poll);
            }
            promise.resolve(publishWithMemory(poll, snapshot(poll.host.name)));
        });
    return poll.comingFacts.emplace(promise.reply());
}

Reply<> HostPoller::endProcess(const QString &host, const GpuProcess &process, Ending ending)
{
    const Result<LabHost> labHost = m_lab.requireHost(host);
    const Result<Shell *> shell = labHost ? m_shells.shellFor(*labHost) : labHost.error();
    if (!shell)
        return shell.error();
    if (const Result<> allowed = mayEnd(snapshot(host), process); !allowed)
        return allowed;
    const Reply<> ended = endProcessOn(**shell, process, ending, m_lab.timeout, this);
    if (isWatched(host))
        ended.then(this, [this, host](const Result<> &) { refresh(host); });
    return ended;
}

void HostPoller::startWatching()
{
    m_watching = true;
    QList<Poll *> watched;
    for (const LabHost &host : m_lab.hosts) {
        const auto poll = m_polls.find(host.name); // The nodes of clusters have none.
        if (poll != m_polls.end() && isWatched(host.name))
            watched << &poll->second;
    }
    askInTurn(watched);
}

void HostPoller::setFocus(const QString &host)
{
    if (std::exchange(m_focus, host) == host || !isWatched(host) || snapshot(host).state != HostState::Ok)
        return;
    Poll &poll = m_polls.at(host);
    const std::chrono::milliseconds rested(poll.asked.elapsed());
    poll.next.start(std::max(m_lab.pollInterval - rested, 0ms));
}

void HostPoller::setInSight(bool isInSight)
{
    if (std::exchange(m_isInSight, isInSight) || !isInSight)
        return;
    QList<Poll *> due;
    for (auto &[name, poll] : m_polls) {
        if (!poll.next.isActive() || snapshot(name).state != HostState::Ok)
            continue;
        const std::chrono::milliseconds rested(poll.asked.elapsed());
        const std::chrono::milliseconds left = usualRest(poll, 0ms) - rested;
        if (left > 0ms)
            poll.next.start(left);
        else
            due << &poll;
    }
    askInTurn(due);
}

void HostPoller::askInTurn(const QList<Poll *> &polls)
{
    int turn = 0;
    for (Poll *poll : polls) {
        if (!poll->probe)
            poll->next.start(poll->host.name == m_focus ? 0ms : turnLength * turn++);
    }
}

void HostPoller::ask(Poll &poll)
{
    if (m_cache && poll.stage != Poll::Stage::Ready)
        return recall(poll);
    if (poll.probe)
        return;
    poll.next.stop();
    const Result<Shell *> shell = m_shells.shellFor(poll.host);
    if (!shell)
        return report(poll, HostSnapshot::failed(shell.error()));

    if (m_clock.now() - poll.memoStartedAt >= memoLife) {
        poll.memo = {};
        poll.memoStartedAt = m_clock.now();
    }
    poll.asked.start();
    poll.probe = new HostProbe(**shell, m_lab.timeout, poll.host.gpuTool, poll.hung, poll.memo, this);
    connect(poll.probe, &HostProbe::overdue, this, [this, &poll](const HostSnapshot &snapshot) {
        poll.overdue = true;
        report(poll, snapshot);
    });
    connect(poll.probe, &HostProbe::finished, this,
            [this, &poll](const HostSnapshot &snapshot) { conclude(poll, snapshot); });
}

/// Shows the last known state while the host is asked for the first time.
void HostPoller::recall(Poll &poll)
{
    if (std::exchange(poll.stage, Poll::Stage::Recalling) == Poll::Stage::Recalling)
        return;
    m_cache->load(poll.host).then(this, [this, &poll](const Result<HostSnapshot> &cached) {
        poll.stage = Poll::Stage::Ready;
        if (cached) {
            poll.facts = cached->facts;
            poll.factsAskedAt = poll.facts.value_or(HostFacts()).takenAt;
            poll.savedAt = cached->takenAt;
            if (cached->state == HostState::Ok)
                poll.lastKnown = std::make_shared<const HostSnapshot>(*cached);
            HostSnapshot pending = snapshot(poll.host.name);
            pending.takenAt = m_clock.now();
            publishWithMemory(poll, pending);
        }
        ask(poll);
    });
}

void HostPoller::conclude(Poll &poll, const HostSnapshot &snapshot)
{
    const bool isOk = snapshot.state == HostState::Ok;
    // A connection that breaks leaves its query behind.
    poll.hung = isOk ? HostProbe::Query() : poll.probe->lastQuery();
    poll.memo = isOk ? poll.probe->memo() : ProbeOutput();
    std::exchange(poll.probe, nullptr)->deleteLater();
    poll.overdue = false;
    poll.failures = isOk ? 0 : poll.failures + 1;
    const bool isFirstAnswer = isOk && !std::exchange(poll.hasAnswered, true);
    report(poll, snapshot);
    if (!isWatched(poll.host.name) || needsTheUser(snapshot.state))
        return;
    if (!isFirstAnswer || isInFocus(poll))
        return followUp(poll);
    m_firstAnswers << &poll;
    m_lull.start(lullLength);
}

void HostPoller::followUpFirstAnswers()
{
    int turn = 0;
    for (Poll *poll : std::exchange(m_firstAnswers, {})) {
        QTimer::singleShot(turnLength * turn++, this, [this, poll] {
            const bool wasAskedAgain = poll->probe || poll->next.isActive() || poll->failures > 0;
            if (!wasAskedAgain)
                followUp(*poll);
        });
    }
}

void HostPoller::followUp(Poll &poll)
{
    poll.next.start(usualRest(poll, std::chrono::milliseconds(poll.asked.elapsed()))
                    * (m_isInSight ? 1 : outOfSightFactor));
    if (needsFacts(poll))
        refreshFacts(poll.host.name);
}

void HostPoller::report(Poll &poll, HostSnapshot snapshot)
{
    snapshot.host = poll.host.name;
    snapshot.takenAt = m_clock.now();
    snapshot.system.cpuPercent = cpuPercentBetween(this->snapshot(snapshot.host).system, snapshot.system);
    if (snapshot.state == HostState::Ok) {
        poll.lastKnown = std::make_shared<const HostSnapshot>(snapshot);
        if (snapshot.takenAt - poll.savedAt >= saveInterval)
            save(poll);
    }
    const Promise<HostSnapshot> answer = std::exchange(poll.answer, {});
    answer.resolve(publishWithMemory(poll, snapshot));
}

HostSnapshot HostPoller::publishWithMemory(const Poll &poll, HostSnapshot snapshot)
{
    snapshot.facts = poll.facts;
    snapshot.lastKnown = snapshot.state == HostState::Ok ? nullptr : poll.lastKnown;
    publish(snapshot);
    return snapshot;
}

void HostPoller::save(Poll &poll)
{
    if (!m_cache)
        return;
    HostSnapshot kept = poll.lastKnown ? *poll.lastKnown : snapshot(poll.host.name);
    kept.facts = poll.facts;
    poll.savedAt = kept.takenAt;
    m_cache->save(poll.host, kept);
}

std::chrono::milliseconds HostPoller::usualRest(const Poll &poll, std::chrono::milliseconds answerTime) const
{
    std::chrono::milliseconds wait = backgroundInterval;
    if (poll.failures > 0)
        wait = firstRetry * (1 << std::min(poll.failures - 1, mostDoublings));
    else if (isInFocus(poll))
        wait = std::min(wait, restFactor * answerTime);
    return std::max<std::chrono::milliseconds>({wait, m_lab.pollInterval, m_pace});
}

/// With a hung driver, looking for OpenCL platforms would hang too.
bool HostPoller::needsFacts(const Poll &poll) const
{
    const Seconds life = isInFocus(poll) ? focusFactsLife : backgroundFactsLife;
    return snapshot(poll.host.name).state != HostState::Timeout && m_clock.now() - poll.factsAskedAt >= life;
}

} // namespace gpudesk
