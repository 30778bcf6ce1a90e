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

private:
    struct Poll
    {
        LabHost host;
        enum class Stage { Unread, Recalling, Ready } stage = Stage::Unread; ///< Of its file in the cache.

        HostProbe *probe = nullptr;
        HostProbe::Query hung;
        bool overdue = false;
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
    void scheduleNext(Poll &poll);
    bool needsFacts(const Poll &poll) const;

    const Lab &m_lab;
    LabShells &m_shells;
    const Clock &m_clock;
    std::optional<SnapshotCache> m_cache;
    std::map<QString, Poll> m_polls;
    QString m_focus;
    bool m_watching = false;
};

} // namespace gpudesk
