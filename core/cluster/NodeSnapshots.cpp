#include "core/cluster/NodeSnapshots.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace gpudesk {
namespace {

HostSnapshot withoutCards(const HostSnapshot &reading)
{
    HostSnapshot snapshot;
    snapshot.state = HostState::Ok;
    snapshot.groups = reading.groups;
    snapshot.loginShell = reading.loginShell;
    snapshot.system = reading.system;
    return snapshot;
}

HostSnapshot loginNodeSnapshot(const KnownCluster &cluster, const HostSnapshot &reading)
{
    HostSnapshot snapshot = withoutCards(reading);
    SchedulerReport &report = snapshot.scheduler.emplace();
    report.scheduler = *cluster.loginNode.scheduler;
    for (const ClusterNode &node : cluster.state.nodes)
        report.queues += node.report.queues;
    report.queues.removeDuplicates();
    return snapshot;
}

HostSnapshot nodeSnapshot(const KnownCluster &cluster, const QString &name, const HostSnapshot &reading)
{
    const QString scheduler = schedulerTitle(*cluster.loginNode.scheduler);
    const auto node = std::ranges::find(cluster.state.nodes, name, &ClusterNode::name);
    if (node == cluster.state.nodes.end())
        return HostSnapshot::failed({"unreachable", Tr::tr("%1 no longer lists this node.").arg(scheduler)});
    if (node->isDown) {
        const QString why = joinDotted({node->report.state, node->report.reason});
        return HostSnapshot::failed(
            {"unreachable", Tr::tr("%1 says that it is down. %2").arg(scheduler, why).trimmed()});
    }

    const bool seesAll =
        reading.state == HostState::Ok && !reading.relay && reading.gpus.size() >= node->gpuModels.size();
    HostSnapshot snapshot = seesAll ? reading : withoutCards(reading);
    if (!seesAll)
        snapshot.gpus = gpusOfNode(*node);
    if (reading.login.isEmpty()) {
        snapshot.system = node->system;
        if (!reading.problem.isEmpty())
            snapshot.problem = Tr::tr("%1 What is shown comes from %2.").arg(reading.problem, scheduler);
    }
    snapshot.scheduler = node->report;
    return snapshot;
}

} // namespace

HostSnapshot clusterSnapshot(const KnownCluster &cluster, const LabHost &host, const HostSnapshot &reading)
{
    HostSnapshot snapshot = host.seat ? nodeSnapshot(cluster, host.seat->nodeName, reading) : HostSnapshot();
    if (host.scheduler && snapshot.state != HostState::Ok)
        snapshot = loginNodeSnapshot(cluster, reading);
    if (snapshot.scheduler) {
        snapshot.scheduler->loginNode = cluster.loginNode.name;
        std::ranges::copy_if(
            cluster.state.jobs, std::back_inserter(snapshot.scheduler->jobs),
            [&](const QueuedJob &job) { return host.scheduler || job.nodes.contains(host.seat->nodeName); });
    }
    return snapshot;
}

QList<Gpu> gpusOfNode(const ClusterNode &node)
{
    QList<Gpu> gpus(node.gpuModels.size());
    for (int i = 0; i < gpus.size(); ++i) {
        gpus[i].index = i;
        gpus[i].name = node.gpuModels[i];
    }
    return gpus;
}

} // namespace gpudesk
