#pragma once

#include "core/inventory/HostProbe.h"
#include "core/inventory/HostSource.h"
#include "core/inventory/SnapshotCache.h"
#include "core/remote/LabShells.h"

#include <QElapsedTimer>
#include <QTimer>

#include <map>

namespace gpudesk {

/// Asks the hosts itself: each on its own schedule, and never with two questions to its driver outstanding.
class HostPoller final : public HostSource
{
public:
    /// The hosts' last known states are kept in `cacheFolder`, or with none, only while the poller lives.
    HostPoller(const Lab &lab, LabShells &shells, const Clock &clock, const QString &cacheFolder = {});
    ~HostPoller() override;

    Reply<HostSnapshot> refresh(const QString &host) override;
    Reply<HostSnapshot> retry(const QString &host) override;
    Reply<HostSnapshot> refreshFacts(const QString &host) override;
    Reply<> endProcess(const QString &host, const GpuProcess &process, Ending ending) override;
    void startWatching() override;
    void setFocus(const QString &host) override;

    /// These are asked only when somebody calls for it.
    void leaveUnwatched(const QStringList &hosts) { m_unwatched = hosts; }
    /// For a poller that many people look at: all hosts count as in focus, but none is asked more often than this.
    void setPace(Seconds pace) { m_pace = pace; }
    /// While nobody can see the readings, as in a minimised window, they come four times as seldom.
    void setInSight(bool isInSight);
    bool isInSight() const { return m_isInSight; }

private:
    struct Poll
    {
        LabHost host;
        enum class Stage { Unread, Recalling, Ready } stage = Stage::Unread; ///< Of its file in the cache.

        HostProbe *probe = nullptr;
        HostProbe::Query hung;
        ProbeOutput memo;
        Instant memoStartedAt;
        bool overdue = false;
        bool hasAnswered = false;
        int failures = 0;
        QElapsedTimer asked;
        QTimer next;
        Promise<HostSnapshot> answer;

        std::shared_ptr<const HostSnapshot> lastKnown;
        std::optional<HostFacts> facts;
        std::optional<Reply<HostSnapshot>> comingFacts;
        Instant factsAskedAt;
        Instant savedAt;
    };

    void ask(Poll &poll);
    void recall(Poll &poll);
    void conclude(Poll &poll, const HostSnapshot &snapshot);
    void report(Poll &poll, HostSnapshot snapshot);
    HostSnapshot publishWithMemory(const Poll &poll, HostSnapshot snapshot);
    void save(Poll &poll);
    void askInTurn(const QList<Poll *> &polls);
    void followUpFirstAnswers();
    void followUp(Poll &poll);
    std::chrono::milliseconds usualRest(const Poll &poll, std::chrono::milliseconds answerTime) const;
    bool needsFacts(const Poll &poll) const;
    bool isWatched(const QString &host) const { return m_watching && !m_unwatched.contains(host); }
    bool isInFocus(const Poll &poll) const { return m_pace > 0s || poll.host.name == m_focus; }

    const Lab &m_lab;
    LabShells &m_shells;
    const Clock &m_clock;
    std::optional<SnapshotCache> m_cache;
    std::map<QString, Poll> m_polls;
    QString m_focus;
    QStringList m_unwatched;
    Seconds m_pace{};
    bool m_watching = false;
    bool m_isInSight = true;
    QList<Poll *> m_firstAnswers; ///< Those that wait for the lull.
    QTimer m_lull;
};

} // namespace gpudesk
