#pragma once

#include "core/cluster/ClusterState.h"
#include "core/inventory/HostSource.h"
#include "core/remote/LabShells.h"

#include <QTimer>

#include <map>

namespace gpudesk {

/**
 * A lab's hosts together with the nodes of its clusters, which join the lab as their login nodes name them.
 *
 * What it says of a node comes from the scheduler. A node that the lab file lists is also read like any host, and its
 * readings are used if they cover all its cards: outside a job, a user may be refused, or shown only some of them.
 */
class ClusterHosts final : public HostSource
{
    Q_OBJECT

public:
    /// `listed` serves the hosts of the lab file.
    ClusterHosts(Lab &lab, std::unique_ptr<HostSource> listed, LabShells &shells, const Clock &clock);

    Reply<HostSnapshot> refresh(const QString &host) override;
    Reply<HostSnapshot> retry(const QString &host) override;
    Reply<HostSnapshot> refreshFacts(const QString &host) override;
    Reply<> endProcess(const QString &host, const GpuProcess &process, Ending ending) override;
    void startWatching() override;
    void setFocus(const QString &host) override;

    QList<KnownCluster> clusters() const;

signals:
    /// A scheduler has answered.
    void clustersChanged();

private:
    struct Watch
    {
        KnownCluster known;
        std::optional<Error> failure;
        std::optional<Instant> answeredAt;
        std::optional<Reply<>> coming;
        QTimer next;
    };
    using Ask = Reply<HostSnapshot> (HostSource::*)(const QString &);

    Reply<HostSnapshot> askAbout(const QString &host, Ask ask);
    Watch *watchOf(const QString &host);
    bool isListed(const QString &host) const;
    void takeListed(const HostSnapshot &snapshot);
    Reply<> askScheduler(Watch &watch);
    void takeAnswer(Watch &watch, const Result<ClusterState> &answer);
    void seatNodes(KnownCluster &cluster);
    void publishCluster(const Watch &watch);
    HostSnapshot snapshotOf(const Watch &watch, const LabHost &host) const;

    Lab &m_lab;
    std::unique_ptr<HostSource> m_listed;
    LabShells &m_shells;
    const Clock &m_clock;
    std::map<QString, Watch> m_watches; ///< By login node.
    QString m_focus;
    bool m_watching = false;
};

} // namespace gpudesk
