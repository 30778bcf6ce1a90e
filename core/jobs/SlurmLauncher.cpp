#include "core/jobs/SlurmLauncher.h"

#include "core/cluster/SlurmNotation.h"

#include <QRegularExpression>

namespace gpudesk {
namespace {

/// A line of slurmTell.
struct SlurmJob
{
    QString state;
    QStringList nodes;
    int waitStatus = 0;
    std::optional<Instant> start;
    std::optional<Instant> end;
    QString reason;
};

std::optional<SlurmJob> findSlurmJob(const QStringList &queue, const QString &id)
{
    const auto found = std::ranges::find_if(queue, [&](const QString &line) { return line.startsWith(id + '|'); });
    if (found == queue.end())
        return std::nullopt;
    const QStringList row = found->split('|');
    return SlurmJob{row.value(1),
                    slurm::expandNodeList(row.value(2)),
                    row.value(3).toInt(),
                    parseSchedulerTime(row.value(4)),
                    parseSchedulerTime(row.value(5)),
                    row.value(6) == "None" ? QString() : row.mid(6).join('|')};
}

QString slurmWaitReason(const QString &reason)
{
    if (reason == "Resources")
        return Tr::tr("What it asks for is in use.");
    if (reason == "Priority")
        return Tr::tr("Other jobs are ahead of it.");
    if (reason == "PartitionConfig" || reason == "PartitionTimeLimit" || reason == "PartitionNodeLimit")
        return Tr::tr("It is over its partition's limit on time or nodes, or the partition is closed (%1).")
            .arg(reason);
    return reason.isEmpty() ? QString() : Tr::tr("Slurm's reason: %1.").arg(reason);
}

/// Slurm's word comes before the job's traces, which a shared home may show only later.
JobStatus slurmStatus(const SlurmJob &job, const JobStatus &traces)
{
    static const QStringList waiting{"PENDING",      "CONFIGURING", "REQUEUED",
                                     "REQUEUE_HOLD", "REQUEUE_FED", "RESV_DEL_HOLD"};
    static const QStringList running{"RUNNING",  "COMPLETING", "SUSPENDED", "STOPPED",
                                     "RESIZING", "SIGNALING",  "STAGE_OUT"};
    if (waiting.contains(job.state))
        return {.reason = slurmWaitReason(job.reason)};
    if (running.contains(job.state))
        return {.state = JobState::Running, .nodes = job.nodes, .started = job.start};

    JobStatus status{JobState::Failed, {}, job.nodes, traces.exitStatus, job.nodes.isEmpty() ? std::nullopt : job.start,
                     job.end};
    if (job.state == "COMPLETED" || job.state == "FAILED") {
        const int signal = job.waitStatus & 0x7F;
        status.exitStatus = traces.exitStatus.value_or(signal == 0 ? job.waitStatus >> 8 : 128 + signal);
        status.state = job.state == "COMPLETED" ? JobState::Finished : JobState::Failed;
        status.reason = traces.started || job.reason == "NonZeroExitCode" ? QString() : slurmWaitReason(job.reason);
    } else if (job.state == "CANCELLED") {
        status.state = JobState::Stopped;
    } else {
        status.reason = job.state == "TIMEOUT" ? Tr::tr("It ran past its run time.")
                                               : Tr::tr("Slurm has ended it as %1.").arg(job.state);
    }
    return status;
}

QStringList slurmOptionsFor(const JobRequest &request)
{
    const JobResources &asked = request.resources;
    QStringList options{"--job-name=" + request.name};
    if (const int nodes = asked.nodes.value_or(static_cast<int>(asked.nodeNames.size())); nodes > 0)
        options << QString("--nodes=%1").arg(nodes);
    if (!asked.nodeNames.isEmpty())
        options << "--nodelist=" + asked.nodeNames.join(',');
    if (asked.cpus)
        options << "--ntasks-per-node=1" << QString("--cpus-per-task=%1").arg(*asked.cpus);
    if (const int gpus = asked.gpus.value_or(asked.gpuModel.isEmpty() ? 0 : 1); gpus > 0)
        options << "--gres=gpu:" + (asked.gpuModel.isEmpty() ? QString() : asked.gpuModel + ':')
                       + QString::number(gpus);
    if (asked.runTime)
        options << QString("--time=%1").arg(std::chrono::ceil<std::chrono::minutes>(*asked.runTime).count());
    return options;
}

} // namespace

Result<QString> SlurmLauncher::scriptFor(const JobRequest &request) const
{
    return scriptWith("#SBATCH", slurmOptionsFor(request), request);
}

Reply<Job> SlurmLauncher::start(const Job &job)
{
    return submit(job, "slurmSubmit", "sbatch").andThen(this, [this](const Job &taken) {
        // The job is in the queue, whether or not a first look at it succeeds.
        return statuses({taken}).andAlways(this, [this, taken](const Result<QList<JobStatus>> &told) {
            return withdrawIfHopeless(taken, told ? told->first() : JobStatus());
        });
    });
}

/// Unless a site has it enforce limits, Slurm takes a job that is over one, and lets it wait for ever.
Reply<Job> SlurmLauncher::withdrawIfHopeless(Job job, const JobStatus &status)
{
    static const QRegularExpression overLimit(R"(Partition(Time|Node)Limit|PartitionConfig|BadConstraints|)"
                                              R"((QOS|Assoc)Max\w+PerJob|QOSMin|Invalid(Account|QOS))");
    if (status.state != JobState::Waiting || !status.reason.contains(overLimit)) {
        job.status = status;
        return job;
    }
    return stop(job).andThen(this, [this, job, status](Done) { return refuse(job, status.reason); });
}

Reply<QList<JobStatus>> SlurmLauncher::statuses(const QList<Job> &jobs)
{
    QStringList command{"slurmTell"};
    for (const Job &job : jobs)
        command << job.key;
    return call(command).andThen(this, std::bind_front(readStatuses, jobs));
}

Result<QList<JobStatus>> SlurmLauncher::readStatuses(const QList<Job> &jobs, const ProbeOutput &output)
{
    if (const auto queue = SchedulerAnswer::of(output, "queue").checked(Scheduler::Slurm, "squeue"); !queue)
        return queue.error();
    QList<JobStatus> all;
    for (const Job &job : jobs) {
        JobStatus status = tracesOf(job, output);
        const std::optional<SlurmJob> known = findSlurmJob(output.texts("queue"), schedulerIdOf(job, output));
        if (known && status.state != JobState::Stopped) {
            status = slurmStatus(*known, status);
        } else if (!status.isOver() && !output.contains(job.key.toUtf8() + ".submitting")) {
            status.state = JobState::Lost;
            status.reason = Tr::tr("Slurm no longer knows it.");
        }
        all << excusingReservation(job, status);
    }
    return all;
}

Result<QStringList> SlurmLauncher::terminalCommand(const Job &job) const
{
    if (job.schedulerId.isEmpty())
        return Error{"job-failed", Tr::tr("Slurm's answer to the job was cut off. Find it with squeue, and use srun.")};
    return inTerminalOf(
        job, {"srun", "--jobid=" + job.schedulerId, "--overlap", "--nodes=1", "--ntasks=1", "--pty", "bash", "-l"});
}

} // namespace gpudesk
