#pragma once

#include "core/cluster/GpuComplexes.h"
#include "core/jobs/SchedulerLauncher.h"

namespace gpudesk {

/// Jobs through qsub, qstat and qdel. Their scripts ask for `gpu` and `ngpus`, which get the cluster's own names on the
/// way.
class GridEngineLauncher final : public SchedulerLauncher
{
public:
    using SchedulerLauncher::SchedulerLauncher;

    Result<QString> scriptFor(const JobRequest &request) const override;
    Reply<Job> start(const Job &job) override;
    Reply<QList<JobStatus>> statuses(const QList<Job> &jobs) override;
    Result<QStringList> terminalCommand(const Job &job) const override;

    static Result<QList<JobStatus>> readStatuses(const QList<Job> &jobs, const ProbeOutput &output);
    /// The script for a cluster with these resources. Where it counts GPUs for each slot, the count is shared out.
    static QString adapted(QString script, const gridengine::GpuComplexes &complexes, int nodes = 1);
    /// The parallel environment that best places `asked`. Each of `offered` is a name and its allocation rule.
    static QString parallelEnvironmentFor(const JobResources &asked, const QStringList &offered);
};

} // namespace gpudesk
