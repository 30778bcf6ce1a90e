#pragma once

#include "core/watch/GpuStatus.h"

namespace gpudesk {

/// Gives the card of a cluster's node the state that its scheduler's report implies, whatever its readings say.
void judgeNodeCard(GpuStatus &status, const LabHost &host, const HostSnapshot &snapshot, const Calendar &calendar,
                   Instant now);

/// "Slurm · mixed · 12 of 32 CPUs in use · gpu, long", or for the login node "Slurm · 3 running · 1 waiting · gpu,
/// long". Empty for a host that is in no cluster.
QString describeScheduling(const HostSnapshot &snapshot);
/// Id, user, name, state, queue, GPUs, CPUs, the time that is left, and its nodes or why it waits.
QStringList queuedJobCells(const QueuedJob &job, Instant now);

} // namespace gpudesk
