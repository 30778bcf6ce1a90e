#pragma once

#include "core/cluster/ClusterState.h"
#include "core/cluster/GpuComplexes.h"
#include "core/cluster/SchedulerAnswer.h"

namespace gpudesk::gridengine {

/// The jobs and allotments in `qstat -xml -r`, with or without -f and -g t. The allotments are not numbered.
Result<ClusterState> parseQueue(const QByteArray &document, const GpuComplexes &complexes = {});
/// Adds the nodes of `qhost -xml -q -F` to a queue. qhost tells only how many GPUs are left, and the jobs have the
/// rest. `instances` is `qstat -xml -f -F`, for the GPUs that are defined on queues.
Result<ClusterState> withNodes(ClusterState queue, const QByteArray &document, const GpuComplexes &complexes = {},
                               const QByteArray &instances = {});
/// From `qrstat -xml -ar`.
QList<NodeReservation> parseReservations(const QByteArray &document);

/// From all that probes/cluster.sh prints.
Result<ClusterState> readCluster(const ProbeOutput &output);

} // namespace gpudesk::gridengine
