#pragma once

#include "core/bench/BenchRequest.h"
#include "core/inventory/HostSource.h"
#include "core/jobs/JobRequest.h"

/// Where a benchmark can go in a cluster: to any node, by the login node's name; to one node; or to a model of GPU.
namespace gpudesk {

/// Stands for whichever node has that model. Its name is "LOGIN:MODEL".
LabHost anyNodeWith(const LabHost &loginNode, const QString &model);
/// A host of the lab, or one of those above.
Result<LabHost> requireBenchHost(const Lab &lab, const QString &name);

/// The nodes of a login node's cluster, as far as they are known.
QList<LabHost> nodesOf(const Lab &lab, const QString &loginNode);
/// Their models of GPU, each once.
QStringList gpuModelsOf(const Lab &lab, const QString &loginNode, const HostSource &hosts);

/// What to ask the scheduler for, so that `request` can run on `target`. It has no command yet.
Result<JobRequest> jobRequestFor(const BenchRequest &request, const BenchTarget &target, const Lab &lab,
                                 const HostSource &hosts);

} // namespace gpudesk
