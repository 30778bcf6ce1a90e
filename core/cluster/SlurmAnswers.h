#pragma once

#include "core/cluster/ClusterState.h"
#include "core/cluster/SchedulerAnswer.h"

namespace gpudesk::slurm {

/// From `scontrol --details show node`.
Result<QList<ClusterNode>> parseNodes(const QString &text);
/// From `scontrol --details show job`: which GPUs each running job has. They name their job by its plain number.
QList<Allotment> parseAllotments(const QString &text);
/// From `scontrol show reservation`.
QList<NodeReservation> parseReservations(const QString &text);

/// From all that probes/cluster.sh prints.
Result<ClusterState> readCluster(const ProbeOutput &output);

} // namespace gpudesk::slurm
