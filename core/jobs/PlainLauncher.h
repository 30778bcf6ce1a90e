#pragma once

#include "core/jobs/ShellLauncher.h"

namespace gpudesk {

/**
 * Jobs on a host that has no scheduler. Each gets a small keeper there, probes/job-keeper.sh, which waits for its
 * claim and for the cards to be free of other people's work. A job without a claim starts at once, and sees no GPU.
 */
class PlainLauncher final : public ShellLauncher
{
public:
    PlainLauncher(LabShells &shells, const LabHost &host, Seconds timeout, const Clock &clock);

    Result<QString> scriptFor(const JobRequest &request) const override;
    Reply<Job> start(const Job &job) override;
    Reply<QList<JobStatus>> statuses(const QList<Job> &jobs) override;
    Reply<> stop(const Job &job) override;
    Reply<> reclaim(const Job &job) override;
    Result<QStringList> terminalCommand(const Job &job) const override;

    static Result<QList<JobStatus>> readStatuses(const QList<Job> &jobs, const ProbeOutput &output);

private:
    Reply<ProbeOutput> call(const QStringList &functionAndArguments);
    QStringList claimArguments(const Job &job) const;
    static JobStatus statusOf(const Job &job, const ProbeOutput &output);

    const Clock &m_clock;
};

} // namespace gpudesk
