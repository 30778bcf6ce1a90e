#include "core/jobs/GridEngineLauncher.h"

#include "core/cluster/GridEngineAnswers.h"

#include <QRegularExpression>

#include <cmath>

namespace gpudesk {
namespace {

/// A job's exit status may take a minute to show in a shared home, and its account a while to be written.
constexpr Seconds longestWaitForAccount = 90s;

QString gridEngineName(const QString &name)
{
    static const QRegularExpression refused("^(none|all|template)$", QRegularExpression::CaseInsensitiveOption);
    return name.contains(refused) ? "job-" + name : name;
}

int nodeCountOf(const JobResources &asked)
{
    return asked.nodes.value_or(std::max(1, static_cast<int>(asked.nodeNames.size())));
}

/// As most sites name it.
QString usualParallelEnvironment(const JobResources &asked)
{
    return nodeCountOf(asked) > 1 ? "mpi" : "smp";
}

QStringList parallelOptions(const JobResources &asked, const QStringList &labOptions)
{
    const int slotCount = nodeCountOf(asked) * asked.cpus.value_or(1);
    const qsizetype named = labOptions.lastIndexOf("-pe");
    if (slotCount == 1 && (named < 0 || !asked.cpus))
        return {};
    return {"-pe", named >= 0 ? labOptions.value(named + 1) : usualParallelEnvironment(asked),
            QString::number(slotCount)};
}

QStringList resourceOptions(const JobResources &asked)
{
    QStringList options;
    if (!asked.gpuModel.isEmpty())
        options << "-l"
                << "gpu=" + asked.gpuModel;
    if (const int gpus = asked.gpus.value_or(asked.gpuModel.isEmpty() ? 0 : 1); gpus > 0)
        options << "-l" << QString("ngpus=%1").arg(gpus * nodeCountOf(asked));
    if (!asked.nodeNames.isEmpty())
        options << "-l"
                << "hostname=" + asked.nodeNames.join('|');
    if (const qint64 seconds = asked.runTime.value_or(0s).count(); seconds > 0)
        options << "-l"
                << QString::asprintf("h_rt=%02lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return options;
}

JobStatus listedStatus(const QueuedJob &listed, const QString &error)
{
    if (listed.isRunning)
        return {.state = JobState::Running, .nodes = listed.nodes, .started = listed.start};
    return {.reason = QString(listed.reason + ' ' + error).trimmed()};
}

/// Of a job that has left the queue and no exit status, as one does that is killed.
JobStatus accountedStatus(JobStatus status, const QByteArray &key, const ProbeOutput &output)
{
    constexpr int overLimit = 37;
    const std::optional<int> exitStatus = output.integer(key + ".exit_status");
    if (!exitStatus && output.number(key + ".gone", 1).value_or(0) < longestWaitForAccount.count())
        return status;
    status.ended = parseSchedulerTime(output.text(key + ".gone").section(' ', 0, 0));
    if (!exitStatus) {
        status.state = JobState::Lost;
        status.reason = Tr::tr("Grid Engine no longer knows it.");
        return status;
    }
    const Reading failure = output.number(key + ".failed");
    status.exitStatus = exitStatus;
    status.state = exitStatus == 0 && failure == 0 ? JobState::Finished : JobState::Failed;
    if (failure == overLimit)
        status.reason = Tr::tr("It ran past its run time, or past its limit on CPU time or memory.");
    else if (failure != 0)
        status.reason = Tr::tr("Grid Engine has ended it: %1.").arg(output.text(key + ".failed").simplified());
    return status;
}

} // namespace

Result<QString> GridEngineLauncher::scriptFor(const JobRequest &request) const
{
    const QStringList options = QStringList{"-N", gridEngineName(request.name), "-S", "/bin/bash"}
                                + resourceOptions(request.resources)
                                + parallelOptions(request.resources, host().submit);
    return scriptWith("#$", options, request);
}

QString GridEngineLauncher::adapted(QString script, const gridengine::GpuComplexes &complexes, int nodes)
{
    constexpr auto byLine = QRegularExpression::MultilineOption;
    static const QRegularExpression model(R"(^#\$ -l gpu=(?=.*[^\d\n]))", byLine);
    static const QRegularExpression count(R"(^#\$ -l ngpus=(\d+)\n)", byLine);
    static const QRegularExpression parallel(R"(^#\$ -pe \S+ (\d+)$)", byLine);
    if (!complexes.model.isEmpty())
        script.replace(model, "#$ -l " + complexes.model + '=');

    int gpus = 0; // The last request counts: the job's own comes after the lab's.
    for (const QRegularExpressionMatch &match : count.globalMatch(script))
        gpus = match.captured(1).toInt();
    // Where nothing counts them, a request for several stays, for qsub to refuse.
    if (complexes.count.isEmpty())
        return gpus <= nodes ? script.remove(count) : script;
    int shares = nodes;
    for (const QRegularExpressionMatch &match : parallel.globalMatch(script))
        shares = complexes.countsPerSlot ? std::max(1, match.captured(1).toInt()) : nodes;
    const double each = std::floor(1e5 * gpus / shares) / 1e5;
    return script.replace(count, QString("#$ -l %1=%2\n").arg(complexes.count, QString::number(each, 'g', 10)));
}

QString GridEngineLauncher::parallelEnvironmentFor(const JobResources &asked, const QStringList &offered)
{
    const int cpus = asked.cpus.value_or(1);
    QStringList rules{"$pe_slots", QString::number(cpus)};
    if (nodeCountOf(asked) > 1)
        rules = QStringList{QString::number(cpus), cpus == 1 ? "$round_robin" : "$fill_up", "$fill_up"};
    QString usual = usualParallelEnvironment(asked);
    for (const QString &rule : std::as_const(rules)) {
        if (offered.contains(usual + ' ' + rule))
            return usual;
        const auto found = std::ranges::find(offered, rule, [](const QString &each) { return each.section(' ', 1); });
        if (found != offered.end())
            return found->section(' ', 0, 0);
    }
    return usual;
}

Reply<Job> GridEngineLauncher::start(const Job &job)
{
    const QStringList parallel = parallelOptions(job.request.resources, host().submit);
    const bool isOursToChoose = !parallel.isEmpty() && !host().submit.contains("-pe");
    const auto suit = [this, job, parallel, isOursToChoose](const ProbeOutput &output) {
        const JobResources &asked = job.request.resources;
        Job suited = job;
        QString &script = suited.request.script;
        if (isOursToChoose) {
            const QString chosen = parallelEnvironmentFor(asked, output.texts("parallel"));
            script.replace("\n#$ " + parallel.join(' ') + '\n', "\n#$ -pe " + chosen + ' ' + parallel.last() + '\n');
        }
        if (const SchedulerAnswer list = SchedulerAnswer::of(output, "complexes"); list.exitStatus == 0)
            script = adapted(script, gridengine::GpuComplexes::parse(list.output), nodeCountOf(asked));
        return submit(suited, "gridEngineSubmit", "qsub");
    };
    return call({"gridEngineDescribe", isOursToChoose ? "parallel" : ""}).andThen(this, suit);
}

Reply<QList<JobStatus>> GridEngineLauncher::statuses(const QList<Job> &jobs)
{
    QStringList command{"gridEngineTell"};
    for (const Job &job : jobs)
        command << job.key + ':' + job.schedulerId;
    return call(command).andThen(this, std::bind_front(readStatuses, jobs));
}

Result<QList<JobStatus>> GridEngineLauncher::readStatuses(const QList<Job> &jobs, const ProbeOutput &output)
{
    const Result<QByteArray> said = SchedulerAnswer::of(output, "queue").checked(Scheduler::GridEngine, "qstat");
    const Result<ClusterState> queue = said ? gridengine::parseQueue(*said) : said.error();
    if (!queue)
        return queue.error();
    QList<JobStatus> all;
    for (const Job &job : jobs) {
        JobStatus status = tracesOf(job, output);
        const auto listed = std::ranges::find(queue->jobs, schedulerIdOf(job, output),
                                              [](const QueuedJob &each) { return each.id.section('.', 0, 0); });
        if (listed != queue->jobs.end() && status.state != JobState::Stopped)
            status = listedStatus(*listed, output.text(job.key.toUtf8() + ".error"));
        else if (!status.isOver())
            status = accountedStatus(status, job.key.toUtf8(), output);
        all << excusingReservation(job, status);
    }
    return all;
}

/// Grid Engine has no way into a job that is not parallel. Sites let in those who have one on the node.
Result<QStringList> GridEngineLauncher::terminalCommand(const Job &job) const
{
    return inTerminalOf(job, {"ssh", "-t", "--", job.status.nodes.value(0)});
}

} // namespace gpudesk
