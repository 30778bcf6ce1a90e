#pragma once

#include "core/jobs/SchedulerLauncher.h"

namespace gpudesk {

/// Jobs through sbatch, squeue and scancel. A reservation is an ordinary job that sleeps, so it needs no administrator.
class SlurmLauncher final : public SchedulerLauncher
{
public:
    using SchedulerLauncher::SchedulerLauncher;

    Result<QString> scriptFor(const JobRequest &request) const override;
    Reply<Job> start(const Job &job) override;
    Reply<QList<JobStatus>> statuses(const QList<Job> &jobs) override;
    Result<QStringList> terminalCommand(const Job &job) const override;

    static Result<QList<JobStatus>> readStatuses(const QList<Job> &jobs, const ProbeOutput &output);

private:
    Reply<Job> withdrawIfHopeless(Job job, const JobStatus &status);
};

} // namespace gpudesk
