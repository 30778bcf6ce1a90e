#include "core/bench/ClusterTargets.h"

namespace gpudesk {
namespace {

bool isKnownToLackGpus(const LabHost &host, const Lab &lab, const HostSource &hosts)
{
    const bool isOneNode = !host.scheduler && !host.seat->nodeName.isEmpty();
    const QList<LabHost> nodes = isOneNode ? QList{host} : nodesOf(lab, host.name);
    return !nodes.isEmpty() && std::ranges::all_of(nodes, [&](const LabHost &node) {
        const HostSnapshot snapshot = hosts.snapshot(node.name);
        return snapshot.state == HostState::Ok && snapshot.gpus.isEmpty();
    });
}

} // namespace

LabHost anyNodeWith(const LabHost &loginNode, const QString &model)
{
    LabHost node = loginNode;
    node.name = loginNode.name + ':' + model;
    node.seat = {*std::exchange(node.scheduler, std::nullopt), loginNode.name, {}, false};
    node.gpus = {{model, std::nullopt}};
    return node;
}

Result<LabHost> requireBenchHost(const Lab &lab, const QString &name)
{
    const LabHost *loginNode = lab.host(name.section(':', 0, 0));
    const QString model = name.section(':', 1);
    if (loginNode && loginNode->scheduler && !model.isEmpty())
        return anyNodeWith(*loginNode, model);
    return lab.requireHost(name);
}

QList<LabHost> nodesOf(const Lab &lab, const QString &loginNode)
{
    QList<LabHost> nodes = lab.hosts;
    nodes.removeIf([&](const LabHost &host) { return !host.seat || host.seat->loginNode != loginNode; });
    return nodes;
}

QStringList gpuModelsOf(const Lab &lab, const QString &loginNode, const HostSource &hosts)
{
    QStringList models;
    for (const LabHost &node : nodesOf(lab, loginNode)) {
        for (const Gpu &gpu : hosts.snapshot(node.name).gpus)
            models << (gpu.uuid.isEmpty() ? gpu.name : QString()); // The driver's names mean nothing to a scheduler.
    }
    models.removeAll(QString());
    models.removeDuplicates();
    return models;
}

Result<JobRequest> jobRequestFor(const BenchRequest &request, const BenchTarget &target, const Lab &lab,
                                 const HostSource &hosts)
{
    // A scheduler kills what overruns, and a guess that is too long costs only a later start.
    constexpr Seconds margin = 5min;
    const LabHost &host = target.host;
    if (!target.gpuIndexes.isEmpty() || !target.gpuUuids.isEmpty()) {
        return Error::badArguments(
            Tr::tr("On %1 the scheduler chooses the card. Choose a node or a model of GPU instead.").arg(host.name));
    }
    JobRequest job{.name = "gpudesk-bench",
                   .host = host.scheduler ? host.name : host.seat->loginNode,
                   .environment = host.environment.name};
    JobResources &asked = job.resources;
    if (!host.scheduler && host.seat->nodeName.isEmpty())
        asked.gpuModel = host.gpus.first().model;
    else if (!host.scheduler)
        asked.nodeNames << host.seat->nodeName;
    if (!asked.gpuModel.isEmpty() || (!request.isCpuOnly() && !isKnownToLackGpus(host, lab, hosts)))
        asked.gpus = 1;
    if (request.threads > 0)
        asked.cpus = request.threads;
    asked.runTime = request.bookingLength.value_or(2 * request.likelyLength() + margin);
    return job;
}

} // namespace gpudesk
