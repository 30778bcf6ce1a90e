#pragma once

#include "core/cluster/SchedulerAnswer.h"
#include "core/jobs/ShellLauncher.h"

namespace gpudesk {

/// What the launchers of Slurm and Grid Engine share. Their host is the login node.
class SchedulerLauncher : public ShellLauncher
{
public:
    using ShellLauncher::ShellLauncher;

    Reply<> stop(const Job &job) override;

protected:
    /// A job's script whose directives start with `prefix`: the lab's own options, and then `options`, which outrank
    /// them.
    Result<QString> scriptWith(const QString &prefix, const QStringList &options, const JobRequest &request) const;
    /// Calls a function of probes/job-cluster.sh.
    Reply<ProbeOutput> call(const QStringList &functionAndArguments);
    /// Stages the job and hands it to `function`, which runs `command`.
    Reply<Job> submit(const Job &job, const QString &function, const QString &command);
    /// Removes the job's folder, and then fails as `unservable`.
    Reply<Job> refuse(const Job &job, const QString &why);
    /// Runs `command` on the login node in the user's terminal, if the job is running.
    Result<QStringList> inTerminalOf(const Job &job, const QStringList &command) const;

    /// Also of a job whose submission was cut off, for which the host has kept it.
    static QString schedulerIdOf(const Job &job, const ProbeOutput &output);
    /// A reservation that its scheduler has ended on time has done all that it should.
    static JobStatus excusingReservation(const Job &job, JobStatus status);
};

} // namespace gpudesk
