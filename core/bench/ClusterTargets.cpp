#include "core/bench/ClusterTargets.h"

#include "core/jobs/ModelSpelling.h"

#include <QRegularExpression>

namespace gpudesk {
namespace {

/// Those that a job for `host` may be given, whatever their model.
QList<LabHost> possibleNodes(const LabHost &host, const Lab &lab)
{
    if (host.scheduler)
        return nodesOf(lab, host.name);
    return host.seat->nodeName.isEmpty() ? nodesOf(lab, host.seat->loginNode) : QList{host};
}

/// The processors that come to one GPU, on the poorest node that the job may get. A cluster's default is mostly a
/// single one, beside which any GPU looks good.
std::optional<int> fairCpus(const QList<LabHost> &nodes, const JobResources &asked, const HostSource &hosts)
{
    constexpr int most = 16; // More would keep the job waiting for an empty node.
    std::optional<int> share;
    for (const LabHost &node : nodes) {
        const HostSnapshot snapshot = hosts.snapshot(node.name);
        const auto isWanted = [&](const Gpu &gpu) {
            return asked.gpuModel.isEmpty() || gpu.name.contains(asked.gpuModel, Qt::CaseInsensitive);
        };
        if (snapshot.system.processors && (!asked.gpus || std::ranges::any_of(snapshot.gpus, isWanted))) {
            const auto cards = std::max(1, static_cast<int>(snapshot.gpus.size()));
            share = std::min(share.value_or(most), static_cast<int>(*snapshot.system.processors) / cards);
        }
    }
    return share > 1 ? share : std::nullopt;
}

bool labChoosesCpus(const LabHost *loginNode)
{
    static const QRegularExpression option(R"((^| )(-c ?\d|--cpus-per-|--exclusive|-pe \S+ (?!1( |$))))");
    return loginNode && loginNode->submit.join(' ').contains(option);
}

bool isKnownToLackGpus(const QList<LabHost> &nodes, const HostSource &hosts)
{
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
        asked.gpuModel = modelAsSpeltBy(job.host, host.gpus.first().model, lab, hosts);
    else if (!host.scheduler)
        asked.nodeNames << host.seat->nodeName;
    const QList<LabHost> nodes = possibleNodes(host, lab);
    if (!asked.gpuModel.isEmpty() || (!request.isCpuOnly() && !isKnownToLackGpus(nodes, hosts)))
        asked.gpus = 1;
    if (request.threads > 0)
        asked.cpus = request.threads;
    else if (request.usesBackend("cpu") && !labChoosesCpus(lab.host(job.host)))
        asked.cpus = fairCpus(nodes, asked, hosts);
    asked.runTime = request.bookingLength.value_or(2 * request.likelyLength() + margin);
    return job;
}

} // namespace gpudesk
