#include "core/bench/RunnerJob.h"

#include "core/base/Text.h"
#include "core/bench/ClusterTargets.h"
#include "core/bench/RunnerPlace.h"
#include "core/jobs/Launchers.h"

namespace gpudesk {
namespace {

/// The pause grows by a second with each look, so a short job is seen soon and a long one spares the scheduler.
constexpr Seconds longestPauseBetweenLooks = 10s;
constexpr int mostFailedLooks = 6;
const QString messageFile = "messages";

/// The input comes from comments in the job's own script, where no other user can read it. Without a number of threads
/// the runner would use all of a node whose jobs are not confined.
QString runnerCommandLine(const QStringList &command)
{
    const QString threads = command.contains("--threads") ? "" : R"( --threads "${SLURM_CPUS_ON_NODE:-${NSLOTS:-1}}")";
    return R"(sed -n "s/^#input //p" "$GPUDESK_JOB/script" | base64 -d | )" + shellQuote(command) + threads
           + R"( >"$GPUDESK_JOB/)" + messageFile + '"';
}

QString inputComments(const QByteArray &input)
{
    constexpr qsizetype bytesPerLine = 57;
    QString comments;
    for (qsizetype start = 0; start < input.size(); start += bytesPerLine)
        comments += "#input " + input.mid(start, bytesPerLine).toBase64() + '\n';
    return comments;
}

Error cancelledByUser()
{
    return {"cancelled", Tr::tr("It was cancelled.")};
}

} // namespace

RunnerJob::RunnerJob(const BenchServices &services, const BenchRequest &request, const BenchTarget &target)
{
    const Result<JobRequest> wanted = jobRequestFor(request, target, services.runner.lab, services.hosts);
    const Result<LabHost> loginNode = wanted ? reachLoginNode(services, *wanted) : wanted.error();
    const Reply<QString> runner =
        loginNode ? locateRunner(services.runner, *loginNode, this, std::bind_front(&RunnerJob::preparing, this))
                  : loginNode.error();
    const auto submitRunner = [this, wanted, request, target, &clock = services.clock](const QString &path) {
        const QStringList command = QStringList{path} + request.runnerArguments(target);
        if (request.threads == 0 && wanted->resources.cpus)
            return submitWithAnyCpus(*wanted, command, request.runnerInput(), clock.now());
        return submit(*wanted, command, request.runnerInput(), clock.now());
    };
    runner.andThen(this, submitRunner).then(this, [this](const Result<Job> &job) {
        m_isSubmitting = false;
        if (!job)
            return m_outcome.resolve(job.error());
        m_job = *job;
        emit submitted(*job);
        look();
    });
}

RunnerJob::RunnerJob(const BenchServices &services, const Job &job) : m_job(job)
{
    if (const Result<LabHost> loginNode = reachLoginNode(services, job.request))
        look();
    else
        m_outcome.resolve(leftInQueue(loginNode.error().message));
}

void RunnerJob::cancel()
{
    leave();
    m_wish = Wish::Cancel;
    if (!m_job && !m_isSubmitting)
        m_outcome.resolve(cancelledByUser());
}

void RunnerJob::leave()
{
    m_wish = m_wish == Wish::Cancel ? m_wish : Wish::Leave;
    if (m_nextLook.isActive())
        m_nextLook.start(0);
}

Result<LabHost> RunnerJob::reachLoginNode(const BenchServices &services, const JobRequest &request)
{
    const Lab &lab = services.runner.lab;
    const Result<LabHost> listed = lab.requireHost(request.host);
    Result<LabHost> host = listed ? listed->inEnvironment(request.environment) : listed;
    if (host && !host->scheduler)
        return Error::badFile(Tr::tr("%1 has no \"scheduler\" in the lab file.").arg(host->name));
    if (host)
        m_launcher = makeLauncher(services.runner.shells, *host, lab.timeout, services.clock);
    m_nextLook.setSingleShot(true);
    connect(&m_nextLook, &QTimer::timeout, this, &RunnerJob::look);
    return host;
}

Reply<Job> RunnerJob::submit(JobRequest request, const QStringList &command, const QByteArray &input, Instant now)
{
    if (m_wish == Wish::Cancel)
        return cancelledByUser();
    request.work.command = runnerCommandLine(command);
    Result<JobRequest> checked = request.checked();
    const Result<QString> script = checked ? m_launcher->scriptFor(*checked) : checked.error();
    if (!script)
        return script.error();
    checked->script = *script + inputComments(input);
    m_isSubmitting = true;
    return m_launcher->start(Job::from(*checked, now));
}

/// For CPUs that the user has not asked for: a cluster that refuses them is left to its default.
Reply<Job> RunnerJob::submitWithAnyCpus(const JobRequest &request, const QStringList &command, const QByteArray &input,
                                        Instant now)
{
    const Promise<Job> taken;
    submit(request, command, input, now).then(this, [=, this](const Result<Job> &first) {
        if (first || first.error().code != "unservable")
            return taken.resolve(first);
        JobRequest modest = request;
        modest.resources.cpus.reset();
        submit(modest, command, input, now).then(this, [taken](const Result<Job> &second) { taken.resolve(second); });
    });
    return taken.reply();
}

/// The state comes first, so that the messages of a job that is over are all there are.
void RunnerJob::look()
{
    m_launcher->statuses({*m_job})
        .andThen(this,
                 [this](const QList<JobStatus> &statuses) {
                     const JobStatus before = std::exchange(m_job->status, statuses.first());
                     if (m_job->status.state != JobState::Waiting)
                         return readMessages();
                     if (m_looks == 0 || before != m_job->status) {
                         const QString wait = Tr::tr("Job %1 waits in the queue of %2. %3");
                         emit preparing(
                             wait.arg(m_job->schedulerId, m_job->request.host, m_job->status.reason).trimmed(), 0, 0);
                     }
                     return Reply<>(Done());
                 })
        .then(this, std::bind_front(&RunnerJob::takeLook, this));
}

Reply<> RunnerJob::readMessages()
{
    return m_launcher->read(*m_job, messageFile, m_bytesRead).andThen(this, [this](const FilePiece &piece) -> Reply<> {
        if (piece.offset != m_bytesRead) // The scheduler has started the job anew.
            return Error{"restarted", Tr::tr("Its results so far were replaced.")};
        m_bytesRead = piece.end();
        const Result<QList<RunnerMessage>> messages = m_transcript.take(piece.data);
        if (!messages)
            return messages.error();
        for (const RunnerMessage &message : *messages) {
            if (const std::optional<Error> error = message.error())
                m_runnersVerdict = *error;
            else if (message.type == "done")
                m_runnersVerdict = Done();
            else
                emit messageReceived(message.type, message.fields);
        }
        return piece.end() < piece.fileSize && !piece.data.isEmpty() ? readMessages() : Done();
    });
}

void RunnerJob::takeLook(const Result<> &looked)
{
    if (m_runnersVerdict)
        return m_outcome.resolve(*m_runnersVerdict);
    if (m_wish == Wish::Cancel)
        return withdraw();
    // The runner has ended well, so its last lines exist, and a shared home has yet to show them.
    const bool isLagging = looked && m_job->status.state == JobState::Finished;
    m_failedLooks = looked && !isLagging ? 0 : m_failedLooks + 1;
    if (looked && m_job->status.isOver() && (!isLagging || m_failedLooks > mostFailedLooks))
        return explainEnd();
    // Repeated refused logins get people locked out.
    if (!looked && (m_wish == Wish::Leave || m_failedLooks > mostFailedLooks || looked.error().code == "login-failed"))
        return m_outcome.resolve(leftInQueue(looked.error().message));
    if (m_wish == Wish::Leave)
        return m_outcome.resolve(leftInQueue({}));
    m_nextLook.start(isLagging ? longestPauseBetweenLooks : std::min(Seconds(++m_looks), longestPauseBetweenLooks));
}

void RunnerJob::withdraw()
{
    m_launcher->stop(*m_job).then(this, [this](const Result<> &stopped) {
        if (stopped)
            m_outcome.resolve(cancelledByUser());
        else
            m_outcome.resolve(leftInQueue(stopped.error().message));
    });
}

void RunnerJob::explainEnd()
{
    constexpr qint64 quotedBytes = 400;
    m_launcher->read(*m_job, Launcher::logFile, -quotedBytes).then(this, [this](const Result<FilePiece> &log) {
        const QString said = log ? printable(QString::fromUtf8(log->data)) : QString();
        m_outcome.resolve(Error{"runner-failed", Tr::tr("Job %1 of %2 has ended before the benchmark: %3. %4 %5")
                                                     .arg(m_job->schedulerId, m_job->request.host,
                                                          m_job->describeState(), m_job->status.reason, said)
                                                     .simplified()});
    });
}

Error RunnerJob::leftInQueue(const QString &why) const
{
    return {stillQueued, Tr::tr("%1 Job %2 stays with the scheduler of %3, and its results can be collected later.")
                             .arg(why, m_job->schedulerId, m_job->request.host)
                             .trimmed()};
}

} // namespace gpudesk

#include "moc_RunnerJob.cpp"
