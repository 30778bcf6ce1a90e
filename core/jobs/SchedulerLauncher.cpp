#include "core/jobs/SchedulerLauncher.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/jobs/JobScript.h"

#include <QRegularExpression>

namespace gpudesk {
namespace {

/// Both schedulers know both kinds of quote, but only Slurm knows the backslash.
std::optional<QString> directiveWord(QString word, Scheduler scheduler)
{
    static const QRegularExpression special(R"([\s#"'\\]|^$)");
    if (!word.contains(special))
        return word;
    if (scheduler == Scheduler::Slurm)
        return '"' + word.replace('\\', "\\\\").replace('"', "\\\"") + '"';
    const QChar quote = word.contains('"') ? '\'' : '"';
    return word.contains(quote) ? std::nullopt : std::optional(quote + word + quote);
}

/// Other complaints are the scheduler's verdict on the request.
bool isOutOfReach(const SchedulerAnswer &answer)
{
    static const QRegularExpression trouble(
        "unable to (contact|send)|timed out|zero bytes|commlib|temporarily|SGE_ROOT|"
        "configuration source|munge",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int notFound = 127;
    return answer.exitStatus.value_or(notFound) == notFound || answer.complaint.contains(trouble);
}

} // namespace

Reply<> SchedulerLauncher::stop(const Job &job)
{
    if (job.status.isOver())
        return Done();
    return call({"cancel", job.key, host().scheduler == Scheduler::Slurm ? "scancel" : "qdel", job.schedulerId})
        .andThen(this, [](const ProbeOutput &) -> Result<> { return Done(); });
}

Result<QString> SchedulerLauncher::scriptWith(const QString &prefix, const QStringList &options,
                                              const JobRequest &request) const
{
    QStringList head{"#!/bin/bash -l"};
    for (const QString &word : host().submit + options) {
        const std::optional<QString> quoted = directiveWord(word, *host().scheduler);
        if (!quoted)
            return Error::badFile(
                Tr::tr(R"(qsub cannot take "%1" of "submit": it has both kinds of quote.)").arg(word));
        if (word.startsWith('-') && word.toInt() == 0)
            head << prefix;
        head.last() += ' ' + *quoted;
    }
    head << ""
         << "export GPUDESK_JOB=$1"
         << "shift";
    if (!host().environment.modules.isEmpty())
        head << "type module &>/dev/null || source /etc/profile";
    return jobScript(head, host().environment, request);
}

Reply<ProbeOutput> SchedulerLauncher::call(const QStringList &functionAndArguments)
{
    return run(resource("probes/job-cluster.sh") + resource("probes/cluster.sh"), functionAndArguments);
}

Reply<Job> SchedulerLauncher::submit(const Job &job, const QString &function, const QString &command)
{
    const auto takeAnswer = [this, job, command](const ProbeOutput &output) -> Reply<Job> {
        // A site's filter may print lines of its own.
        static const QRegularExpression number(R"(^(\d+)([;.]\S*)?$)", QRegularExpression::MultilineOption);
        const SchedulerAnswer answer = SchedulerAnswer::of(output, "submit");
        if (answer.exitStatus != 0 && !isOutOfReach(answer))
            return refuse(job, answer.complaint);
        const Result<QByteArray> said = answer.checked(*host().scheduler, command);
        if (!said)
            return Error{"job-failed", said.error().message};
        Job taken = job;
        taken.schedulerId = number.match(QString::fromUtf8(*said)).captured(1);
        if (taken.schedulerId.isEmpty())
            return Error{"job-failed", foreignAnswer(*host().scheduler, command, output.text("submit")).message};
        return taken;
    };
    const auto handOver = [this, job, function](const QString &) {
        return call({function, job.key}).andAlways(this, [](const Result<ProbeOutput> &output) -> Result<ProbeOutput> {
            if (output || output.error().code != "timeout")
                return output;
            // A busy scheduler may take the job yet, so it must not be forgotten.
            return Error{"cut-off", Tr::tr("%1 The job may be in the queue all the same.").arg(output.error().message)};
        });
    };
    return stage(job).andThen(this, handOver).andThen(this, takeAnswer);
}

Reply<Job> SchedulerLauncher::refuse(const Job &job, const QString &why)
{
    const QString asked = joinDotted({job.request.name, job.request.resources.describe()});
    const Error error = unservable(Tr::tr("%1 on %2 cannot serve the job (%3). %4")
                                       .arg(schedulerTitle(*host().scheduler), host().name, asked, why));
    return call({"discard", job.key}).andThen(this, [error](const ProbeOutput &) -> Result<Job> { return error; });
}

Result<QStringList> SchedulerLauncher::inTerminalOf(const Job &job, const QStringList &command) const
{
    if (job.status.state != JobState::Running)
        return Error{"not-running", Tr::tr("The job is not running, and so has no node."), Error::Kind::Refused};
    // The command may be on the login's PATH only. One line without backslashes, for csh and fish.
    const QString find = R"(command -v "$1" >/dev/null && exec "$@"; exec bash -l -c "$0" bash "$@")";
    return inTerminal(QStringList{"sh", "-c", find, R"(exec "$@")"} + command);
}

QString SchedulerLauncher::schedulerIdOf(const Job &job, const ProbeOutput &output)
{
    return job.schedulerId.isEmpty() ? output.text(job.key.toUtf8() + ".id") : job.schedulerId;
}

JobStatus SchedulerLauncher::excusingReservation(const Job &job, JobStatus status)
{
    constexpr Seconds slack = 1min;
    const bool hasServed = status.started && status.ended
                           && *status.ended - *status.started + slack >= job.request.resources.runTime.value_or(0s);
    if (job.request.kind == JobRequest::Kind::Reservation && status.state == JobState::Failed && hasServed)
        return {JobState::Finished, {}, status.nodes, 0, status.started, status.ended};
    return status;
}

} // namespace gpudesk
