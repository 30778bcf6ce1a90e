#include "app/commands/Commands.h"

#include "app/commands/JobReports.h"
#include "core/jobs/JobScript.h"

#include <QFileInfo>
#include <QTimer>

namespace gpudesk {
namespace {

/// Of `job start` and `job reserve`.
struct JobStartOptions
{
    JobRequest request;
    std::optional<QString> runTime;
    QString scriptFile;
    bool isDryRun = false;
    bool waits = false;
};

/// `words` came after "--".
Result<JobRequest> readJobRequest(const JobStartOptions &options, const QStringList &words)
{
    JobRequest request = options.request;
    if (!words.isEmpty() && !request.work.command.isEmpty())
        return Error::badArguments(Tr::tr("Give the command in quotes or after --, and not both."));
    if (!words.isEmpty())
        request.work.command = words.size() == 1 ? words.first() : shellQuote(words);
    for (QString &upload : request.work.uploads)
        upload = QFileInfo(upload).absoluteFilePath();
    if (options.runTime) {
        const Result<Seconds> runTime = parseDuration(*options.runTime);
        if (!runTime)
            return runTime.error();
        request.resources.runTime = *runTime;
    }
    if (!options.scriptFile.isEmpty()) {
        if (!request.work.command.isEmpty())
            return Error::badArguments(Tr::tr("With --script, the command is in the script."));
        const Result<QString> script = readJobScript(options.scriptFile);
        if (!script)
            return script.error();
        request.script = *script;
    }
    return request.checked();
}

/// Asks until the job has left the queue, or `rounds` times.
Reply<Job> awaitGrant(CommandContext &context, const Job &job, std::optional<int> rounds)
{
    if (job.status.state != JobState::Waiting || rounds == 0)
        return job;
    const Promise<> paused;
    QTimer::singleShot(rounds ? 1s : 5s, &context, [paused] { paused.resolve(Done()); });
    return paused.reply()
        .andThen(&context, [&context, job](Done) { return context.workspace().jobs().refresh(job); })
        .andThen(&context, [&context, rounds](const Job &later) {
            return awaitGrant(context, later, rounds ? std::optional(*rounds - 1) : std::nullopt);
        });
}

Report reportOnStart(CommandContext &context, const Job &job)
{
    QString hint = Tr::tr("`gpudesk job log %1 --follow` shows its output.");
    if (job.request.kind == JobRequest::Kind::Reservation)
        hint = Tr::tr(
            "`gpudesk job shell %1` opens a shell on the granted nodes, and `gpudesk job stop %1` releases them.");
    return {{{"job", job.toJson()}}, describeJob(context, job) + '\n' + hint.arg(job.id)};
}

Reply<Report> launchJob(CommandContext &context, const JobStartOptions &options, const JobRequest &request)
{
    const auto awaitIfAsked = [&](const Job &job) {
        constexpr int roundsForFreeNodes = 5; // A scheduler that has them grants them within seconds.
        if (options.waits && job.status.state == JobState::Waiting)
            Console::note(describeJob(context, job) + ' ' + Tr::tr("Ctrl-C ends only the wait."));
        const int rounds = job.request.kind == JobRequest::Kind::Reservation ? roundsForFreeNodes : 0;
        return awaitGrant(context, job, options.waits ? std::nullopt : std::optional(rounds));
    };
    return context.workspace()
        .jobs()
        .start(request)
        .andThen(&context, awaitIfAsked)
        .andThen(&context, [&context](const Job &job) { return Result<Report>(reportOnStart(context, job)); });
}

Reply<Report> startJob(CommandContext &context, const JobStartOptions &options, const Arguments &arguments)
{
    const Result<JobRequest> request = readJobRequest(options, arguments.operands);
    if (!request)
        return request.error();
    JobDesk &desk = context.workspace().jobs();
    // A host that is named is asked first, as it alone may know that the user is in a class's group.
    const auto surveyed = [&context, &options](const JobRequest &asked) -> Reply<JobRequest> {
        const bool isAsked = context.workspace().hosts().snapshot(asked.host).state != HostState::Pending;
        if (asked.host.isEmpty() || isAsked || options.isDryRun)
            return asked;
        return context.visit({asked.host}).andThen(&context, [asked](const QList<HostSnapshot> &) {
            return Result<JobRequest>(asked);
        });
    };
    return surveyed(*request)
        .andThen(&context, std::bind_front(&Placement::settle, &desk.placement()))
        .andThen(&context, surveyed)
        .andThen(&context, [&](const JobRequest &settled) -> Reply<Report> {
            if (!options.isDryRun)
                return launchJob(context, options, settled);
            const Result<QString> script = desk.scriptFor(settled);
            return script ? Result<Report>({{{"script", *script}}, script->trimmed()}) : script.error();
        });
}

Grammar::Declaration<JobStartOptions> declareJobStart(Grammar &grammar, CLI::App *job, const char *name,
                                                      const QString &help)
{
    const auto command = grammar.declare(name, startJob, help, job);
    CLI::App *app = command.app;
    JobStartOptions &options = command.options;
    JobResources &resources = options.request.resources;
    notEmpty(addText(app, "--host", "HOST", options.request.host, Tr::tr("A host, or a cluster's login node")));
    notEmpty(
        addText(app, "--name", "NAME", options.request.name, Tr::tr("Letters, digits, dots, hyphens and underscores")));
    addText(app, "--for", "DURATION", options.runTime, Tr::tr("The longest that it may run"));
    addNumber(app, "--nodes", resources.nodes, Tr::tr("On a cluster: how many nodes"));
    addNumber(app, "--cpus", resources.cpus, Tr::tr("On a cluster: how many CPUs on each node"));
    addNumber(app, "--gpus", resources.gpus, Tr::tr("On a cluster: how many GPUs on each node"));
    notEmpty(
        addText(app, "--model", "NAME", resources.gpuModel, Tr::tr("On a cluster: the GPUs' model, such as a100")));
    notEmpty(addText(app, "--environment", "NAME", options.request.environment,
                     Tr::tr("One of the host's in the lab file")));
    addFlag(app, "--dry-run", options.isDryRun, Tr::tr("Only print the job script"));
    notEmpty(addText(app, "--script", "FILE", options.scriptFile, Tr::tr("Send this job script instead")));
    addFlag(app, "--wait", options.waits, Tr::tr("Return only once it has started"));
    return command;
}

} // namespace

void declareJobStarts(Grammar &grammar, CLI::App *job)
{
    const auto start =
        declareJobStart(grammar, job, "start", Tr::tr("Start a command on booked GPUs, or through a scheduler"));
    JobRequest &request = start.options.request;
    addText(start.app, "COMMAND", "", request.work.command,
            Tr::tr("A line for bash; or a program and its arguments after --"));
    CLI::Option *booking = notEmpty(
        addText(start.app, "--booking", "ID", request.booking, Tr::tr("Default: your running booking, or your next")));
    start.app
        ->add_flag_callback(
            "--no-gpu", [&request] { request.resources.gpus = 0; }, Tr::tr("Run now, with no GPU").toStdString())
        ->excludes(booking)
        ->excludes("--gpus");
    notEmpty(addText(start.app, "--folder", "DIR", request.work.folder, Tr::tr("The working folder on the host")));
    notEmpty(
        addTexts(start.app, "--upload", "PATH", request.work.uploads, Tr::tr("Copy a file or a folder into it first")));
    addText(start.app, "--build", "COMMAND", request.work.build, Tr::tr("Runs before the command"));
    notEmpty(addText(start.app, "--venv", "DIR", request.work.virtualenv, Tr::tr("A virtualenv on the host")));
    notEmpty(addText(start.app, "--image", "NAME", request.work.image, Tr::tr("A Docker image to run in")));

    const auto reserve = declareJobStart(grammar, job, "reserve", Tr::tr("Hold nodes of a cluster for work by hand"));
    reserve.options.request.kind = JobRequest::Kind::Reservation;
}

} // namespace gpudesk
