#include "core/cluster/ClusterHosts.h"

#include "core/cluster/GridEngineAnswers.h"
#include "core/cluster/NodeSnapshots.h"
#include "core/cluster/Seating.h"
#include "core/cluster/SlurmAnswers.h"

namespace gpudesk {
namespace {

/// One daemon answers all of a cluster's users, and sites ask them not to call it in a tight loop.
constexpr Seconds focusedClusterInterval = 10s;
constexpr Seconds backgroundClusterInterval = 30s;

Reply<ClusterState> readClusterThrough(Shell &shell, Scheduler scheduler, Seconds timeout, QObject *parent)
{
    return runProbe(shell, "cluster.sh", {"survey_" + schedulerCode(scheduler)}, timeout, parent)
        .andThen(parent, scheduler == Scheduler::Slurm ? slurm::readCluster : gridengine::readCluster);
}

/// Trouble with nvidia-smi is none on a login node.
bool gaveShell(const HostSnapshot &snapshot)
{
    return !snapshot.login.isEmpty();
}

} // namespace

ClusterHosts::ClusterHosts(Lab &lab, std::unique_ptr<HostSource> listed, LabShells &shells, const Clock &clock)
    : m_lab(lab), m_listed(std::move(listed)), m_shells(shells), m_clock(clock)
{
    for (const LabHost &host : lab.loginNodes()) {
        Watch &watch = m_watches[host.name];
        watch.known.loginNode = host;
        watch.next.setSingleShot(true);
        connect(&watch.next, &QTimer::timeout, this, [this, &watch] { askScheduler(watch); });
    }
    connect(m_listed.get(), &HostSource::snapshotChanged, this, &ClusterHosts::takeListed);
}

Reply<HostSnapshot> ClusterHosts::refresh(const QString &host)
{
    return askAbout(host, &HostSource::refresh);
}

Reply<HostSnapshot> ClusterHosts::retry(const QString &host)
{
    return askAbout(host, &HostSource::retry);
}

Reply<HostSnapshot> ClusterHosts::refreshFacts(const QString &host)
{
    if (!isListed(host))
        return snapshot(host);
    return m_listed->refreshFacts(host).andThen(
        this, [this, host](const HostSnapshot &) -> Result<HostSnapshot> { return snapshot(host); });
}

Reply<> ClusterHosts::endProcess(const QString &host, const GpuProcess &process, Ending ending)
{
    return isListed(host) ? m_listed->endProcess(host, process, ending) : m_shells.routeTo(*m_lab.host(host)).error();
}

void ClusterHosts::startWatching()
{
    m_watching = true;
    m_listed->startWatching();
}

void ClusterHosts::setFocus(const QString &host)
{
    Watch *watch = watchOf(host);
    m_focus = watch ? watch->known.loginNode.name : QString();
    if (watch && watch->next.remainingTimeAsDuration() > focusedClusterInterval)
        watch->next.start(focusedClusterInterval);
    m_listed->setFocus(isListed(host) && host != m_focus ? host : QString());
}

QList<KnownCluster> ClusterHosts::clusters() const
{
    QList<KnownCluster> all;
    for (const auto &[name, watch] : m_watches)
        all << watch.known;
    return all;
}

Reply<HostSnapshot> ClusterHosts::askAbout(const QString &host, Ask ask)
{
    if (const Result<LabHost> known = m_lab.requireHost(host); !known)
        return known.error();
    Watch *watch = watchOf(host);
    QList<Reply<HostSnapshot>> readings;
    if (isListed(host))
        readings << std::invoke(ask, *m_listed, host);
    if (watch && watch->known.loginNode.name != host)
        readings << std::invoke(ask, *m_listed, watch->known.loginNode.name);
    return whenAll(this, readings)
        .andThen(this, [this, watch](const QList<HostSnapshot> &) { return watch ? askScheduler(*watch) : Done(); })
        .andThen(this, [this, host](Done) -> Result<HostSnapshot> { return snapshot(host); });
}

ClusterHosts::Watch *ClusterHosts::watchOf(const QString &host)
{
    const LabHost *known = m_lab.host(host);
    const auto found = m_watches.find(known && known->seat ? known->seat->loginNode : host);
    return found == m_watches.end() ? nullptr : &found->second;
}

bool ClusterHosts::isListed(const QString &host) const
{
    const LabHost *known = m_lab.host(host);
    return !known || !known->seat || known->seat->isListed;
}

void ClusterHosts::takeListed(const HostSnapshot &snapshot)
{
    Watch *watch = watchOf(snapshot.host);
    if (!watch)
        return publish(snapshot);
    const bool isLoginNode = watch->known.loginNode.name == snapshot.host;
    if (isLoginNode && snapshot.state == HostState::Pending)
        return;
    if (isLoginNode && !gaveShell(snapshot))
        return takeAnswer(*watch, snapshot.error());
    if (isLoginNode && m_watching && !watch->next.isActive())
        askScheduler(*watch);
    if (watch->answeredAt)
        publish(snapshotOf(*watch, *m_lab.host(snapshot.host)));
}

/// Where the login has failed, this would be a second attempt at it.
Reply<> ClusterHosts::askScheduler(Watch &watch)
{
    const LabHost &host = watch.known.loginNode;
    const HostSnapshot reading = m_listed->snapshot(host.name);
    const Result<Shell *> shell = m_shells.shellFor(host);
    if (watch.coming || !shell || !gaveShell(reading))
        return watch.coming.value_or(Done());

    watch.next.stop();
    watch.known.login = reading.login;
    const Reply<> answered =
        readClusterThrough(**shell, *host.scheduler, m_lab.timeout, this)
            .andAlways(this, [this, &watch](const Result<ClusterState> &answer) -> Result<> {
                watch.coming.reset();
                takeAnswer(watch, answer);
                if (m_watching) {
                    const bool hasFocus = watch.known.loginNode.name == m_focus;
                    watch.next.start(
                        std::max(m_lab.pollInterval, hasFocus ? focusedClusterInterval : backgroundClusterInterval));
                }
                return Done();
            });
    return watch.coming.emplace(answered);
}

void ClusterHosts::takeAnswer(Watch &watch, const Result<ClusterState> &answer)
{
    watch.failure = answer ? std::nullopt : std::optional(answer.error());
    watch.answeredAt = m_clock.now();
    if (answer) {
        watch.known.state = *answer;
        seatNodes(watch.known);
    }
    publishCluster(watch);
    if (answer)
        emit clustersChanged();
}

void ClusterHosts::seatNodes(KnownCluster &cluster)
{
    const qsizetype seated = cluster.hostOfNode.size();
    cluster.hostOfNode = seatInLab(m_lab, cluster.loginNode, cluster.state.nodes);
    if (cluster.hostOfNode.size() != seated)
        emit hostsAdded();
}

void ClusterHosts::publishCluster(const Watch &watch)
{
    const QString loginNode = watch.known.loginNode.name;
    for (const LabHost &host : QList(m_lab.hosts)) {
        if (host.name == loginNode || (host.seat && host.seat->loginNode == loginNode))
            publish(snapshotOf(watch, host));
    }
}

HostSnapshot ClusterHosts::snapshotOf(const Watch &watch, const LabHost &host) const
{
    const HostSnapshot reading = m_listed->snapshot(host.name);
    HostSnapshot next =
        watch.failure ? HostSnapshot::failed(*watch.failure) : clusterSnapshot(watch.known, host, reading);
    if (watch.failure && !host.scheduler)
        next.problem = Tr::tr("Its state comes from %1. %2").arg(watch.known.loginNode.name, next.problem);
    next.host = host.name;
    next.takenAt = *watch.answeredAt;
    next.login = watch.failure ? reading.login : watch.known.login;
    next.facts = reading.facts;
    if (const HostSnapshot before = snapshot(host.name); next.state != HostState::Ok)
        next.lastKnown =
            before.state == HostState::Ok ? std::make_shared<const HostSnapshot>(before) : before.lastKnown;
    return next;
}

} // namespace gpudesk

#include "moc_ClusterHosts.cpp"
