#include "core/jobs/PlainLauncher.h"

#include "core/base/Files.h"
#include "core/jobs/JobScript.h"

namespace gpudesk {
namespace {

/// For a job to save its state between the request to end and being killed.
constexpr Seconds stopGrace = 10s;

QStringList assignmentsOf(const Job &job)
{
    QStringList assignments;
    const QMap<QString, QString> variables = job.claim.value_or(GpuClaim()).variables;
    for (auto variable = variables.begin(); variable != variables.end(); ++variable)
        assignments << variable.key() + '=' + variable.value();
    return assignments;
}

/// For what the keeper has noted.
QString reasonFor(const QString &note)
{
    if (note == "booking")
        return Tr::tr("Its booking has not started.");
    if (note.startsWith("busy "))
        return Tr::tr("%1 is still using a booked GPU.").arg(note.section(' ', 1));
    if (note == "busy" || note == "hidden")
        return Tr::tr("Somebody is still using a booked GPU.");
    if (note == "unknown")
        return Tr::tr("The host cannot tell whether the booked GPUs are free.");
    if (note == "expired")
        return Tr::tr("Its booking ended before the GPUs were free.");
    return note == "overtime" ? Tr::tr("It ran past its run time.") : QString();
}

} // namespace

PlainLauncher::PlainLauncher(LabShells &shells, const LabHost &host, Seconds timeout, const Clock &clock)
    : ShellLauncher(shells, host, timeout + 2 * stopGrace), m_clock(clock)
{}

Result<QString> PlainLauncher::scriptFor(const JobRequest &request) const
{
    if (host().isInCluster())
        return unservable(
            Tr::tr("%1 belongs to a cluster, where jobs must go through the scheduler.").arg(host().name));
    if (request.kind == JobRequest::Kind::Reservation)
        return unservable(Tr::tr("%1 has no scheduler, and so no nodes to reserve. Book its GPUs.").arg(host().name));
    if (request.resources.asksForShare()) {
        return unservable(Tr::tr("%1 has no scheduler to ask for nodes, CPUs or GPUs. A job there gets the GPUs of "
                                 "your booking.")
                              .arg(host().name));
    }
    return jobScript({"#!/usr/bin/env bash"}, {}, request); // The keeper has the host's environment already.
}

Reply<Job> PlainLauncher::start(const Job &job)
{
    if (const Result<QString> servable = scriptFor(job.request); !servable)
        return servable.error();
    const auto launch = [this, job](const QString &) {
        const QString keeper =
            resource("probes/inventory-common.sh") + resource("probes/job-cards.sh") + resource("probes/job-keeper.sh");
        const std::optional<Seconds> runTime = job.request.resources.runTime;
        return call(QStringList{"launch", job.key, keeper, runTime ? QString::number(runTime->count()) : QString(),
                                host().gpuTool.isEmpty() ? "nvidia-smi" : host().gpuTool}
                    + claimArguments(job));
    };
    return stage(job).andThen(this, launch).andThen(this, [job](const ProbeOutput &output) -> Result<Job> {
        Job started = job;
        started.status = statusOf(job, output);
        return started;
    });
}

Reply<QList<JobStatus>> PlainLauncher::statuses(const QList<Job> &jobs)
{
    QStringList command{"tell"};
    for (const Job &job : jobs)
        command << job.key;
    return call(command).andThen(this, std::bind_front(readStatuses, jobs));
}

Result<QList<JobStatus>> PlainLauncher::readStatuses(const QList<Job> &jobs, const ProbeOutput &output)
{
    QList<JobStatus> all;
    for (const Job &job : jobs)
        all << statusOf(job, output);
    return all;
}

Reply<> PlainLauncher::stop(const Job &job)
{
    return call({"stop", job.key, QString::number(stopGrace.count()), job.request.work.image})
        .andThen(this, [](const ProbeOutput &) -> Result<> { return Done(); });
}

Reply<> PlainLauncher::reclaim(const Job &job)
{
    return call(job.claim ? QStringList{"reclaim", job.key} + claimArguments(job) : QStringList{"withdraw", job.key})
        .andThen(this, [](const ProbeOutput &) -> Result<> { return Done(); });
}

Result<QStringList> PlainLauncher::terminalCommand(const Job &job) const
{
    // One line without backslashes, for csh and fish; and no login, which could set the GPUs anew.
    const QString enter = R"(cd && cd -- "$1"; exec "${SHELL:-/bin/sh}" -i)";
    const QString folder = job.request.workFolder();
    const bool startsAtHome = folder == "~" || folder.startsWith("~/");
    return inTerminal(QStringList{"env", "CUDA_VISIBLE_DEVICES=", "ROCR_VISIBLE_DEVICES="} + assignmentsOf(job)
                      + QStringList{"sh", "-c", enter, "sh", startsAtHome ? '.' + folder.mid(1) : folder});
}

Reply<ProbeOutput> PlainLauncher::call(const QStringList &functionAndArguments)
{
    return run(resource("probes/inventory-common.sh") + resource("probes/job-plain.sh") + "\"$@\"",
               functionAndArguments);
}

QStringList PlainLauncher::claimArguments(const Job &job) const
{
    const Instant now = m_clock.now();
    const Interval interval = job.claim ? job.claim->interval : Interval{now, now + 24h};
    return {QString::number((interval.start - now).count()), QString::number((interval.end - now).count()),
            job.claim ? "export " + shellQuote(assignmentsOf(job)) : QString()};
}

JobStatus PlainLauncher::statusOf(const Job &job, const ProbeOutput &output)
{
    JobStatus status = tracesOf(job, output);
    const QString note = output.text(job.key.toUtf8() + ".note");
    if (output.contains(job.key.toUtf8() + ".kept")) {
        if (status.started)
            return {.state = JobState::Running, .started = status.started};
        return {.reason = reasonFor(note)};
    }
    if (status.state != JobState::Stopped && (note == "expired" || note == "overtime")) {
        status.state = JobState::Failed;
        status.reason = reasonFor(note);
    } else if (!status.isOver()) {
        status.state = JobState::Lost;
        status.reason = Tr::tr("The host was restarted, or the job was killed there.");
    }
    return status;
}

} // namespace gpudesk
