#include "app/commands/Commands.h"

#include "app/commands/JobReports.h"
#include "app/commands/Program.h"
#include "core/base/SharedHome.h"
#include "core/jobs/LogDecoder.h"
#include "core/jobs/LogFollower.h"

#include <unistd.h>

#include <cstdio>

namespace gpudesk {
namespace {

struct JobOptions
{
    QString id;
    bool follows = false;
};

/// The survey settles the host's key.
Reply<Job> reachJob(CommandContext &context, const QString &id)
{
    return context.workspace().jobs().store().find(id).andThen(&context, [&context](const Job &job) -> Reply<Job> {
        if (isAnotherComputersLocal(job.request.host)) // The desk will say where it is.
            return job;
        return context.visit({job.request.host}).andThen(&context, [job](const QList<HostSnapshot> &) {
            return Result<Job>(job);
        });
    });
}

Reply<Job> freshJob(CommandContext &context, const QString &id)
{
    return reachJob(context, id).andThen(&context, std::bind_front(&JobDesk::refresh, &context.workspace().jobs()));
}

Reply<Report> listJobs(CommandContext &context, const Arguments & /*arguments*/)
{
    const auto list = [&context](const Report &news) {
        return context.workspace().jobs().refreshAll().andThen(&context, [&context, news](const JobList &jobs) {
            Report report = reportOnJobs(context, jobs);
            report.json["job_news"] = news.json["job_news"].toArray();
            return Result<Report>(report);
        });
    };
    return withJobsFollowing(context, Report()).andThen(&context, list);
}

/// A terminal gets text that cannot steer it, and a file or a pipe the very bytes.
bool printLog(LogDecoder &decoder, const QByteArray &piece)
{
    const QByteArray bytes = isatty(STDOUT_FILENO) ? decoder.decode(piece).toUtf8() : piece;
    return std::fwrite(bytes.constData(), 1, bytes.size(), stdout) == size_t(bytes.size()) && std::fflush(stdout) == 0;
}

Report reportOnLog(CommandContext &context, const JobOptions &options, const Job &job)
{
    Report report{{{"job", job.toJson()}}, {}};
    const bool hasGoneWrong = job.status.isOver() && job.status.state != JobState::Finished;
    if (options.follows && hasGoneWrong)
        report.failure = Error{"job-failed", describeJob(context, job)};
    else
        Console::note(describeJob(context, job));
    return report;
}

Reply<Report> followLog(CommandContext &context, const JobOptions &options, bool isJson, const Job &job)
{
    static constexpr qint64 mostJsonBytes = 16 << 20;
    auto *follower =
        new LogFollower(context.workspace().jobs(), job, isJson ? -mostJsonBytes : 0,
                        options.follows ? LogFollower::Until::JobEnds : LogFollower::Until::CaughtUp, &context);
    const Promise<Report> promise;
    const auto kept = std::make_shared<FilePiece>();
    const auto decoder = std::make_shared<LogDecoder>();
    QObject::connect(follower, &LogFollower::received, follower, [=](const FilePiece &piece) {
        if (isJson) {
            kept->data = kept->data.append(piece.data).right(mostJsonBytes);
            kept->offset = piece.end() - kept->data.size();
        } else if (!printLog(*decoder, piece.data)) {
            promise.resolve(Error{"cannot-write", Tr::tr("Cannot write the log: %1.").arg(qt_error_string(errno))});
        }
    });
    QObject::connect(follower, &LogFollower::troubled, follower,
                     [promise](const Error &error) { promise.resolve(error); });
    QObject::connect(follower, &LogFollower::finished, follower, [=, &context, &options](const Job &last) {
        Report report = reportOnLog(context, options, last);
        report.json["log"] = QString::fromUtf8(kept->data);
        report.json["skipped_bytes"] = kept->offset;
        promise.resolve(report);
    });
    return promise.reply();
}

Reply<Report> showJobLog(CommandContext &context, const JobOptions &options, const Arguments &arguments)
{
    return reachJob(context, options.id).andThen(&context, [&](const Job &job) {
        return followLog(context, options, arguments.json, job);
    });
}

Reply<Report> stopJob(CommandContext &context, const JobOptions &options)
{
    return reachJob(context, options.id)
        .andThen(&context, std::bind_front(&JobDesk::stop, &context.workspace().jobs()))
        .andThen(&context, [&context](const Job &job) -> Result<Report> {
            const QString ending = Tr::tr("Job %1 (%2) has been told to stop.").arg(job.id, job.request.name);
            return Report{{{"job", job.toJson()}}, job.status.isOver() ? describeJob(context, job) : ending};
        });
}

Reply<Report> openJobShell(CommandContext &context, const JobOptions &options)
{
    return freshJob(context, options.id).andThen(&context, [&context](const Job &job) -> Result<Report> {
        const Result<QStringList> command = context.workspace().jobs().terminalCommand(job);
        return command ? becomeProgram(*command) : command.error();
    });
}

Reply<Report> removeJob(CommandContext &context, const JobOptions &options)
{
    JobDesk &desk = context.workspace().jobs();
    return desk.store().find(options.id).andThen(&context, [&](const Job &job) {
        return desk.remove(job).andThen(&context, [job](Done) -> Result<Report> {
            return Report{{{"job", job.toJson()}}, Tr::tr("Job %1 is off the list.").arg(job.id)};
        });
    });
}

} // namespace

void declareJobCommands(Grammar &grammar)
{
    CLI::App *job = grammar.app()
                        .add_subcommand("job", Tr::tr("Run commands on hosts and clusters").toStdString())
                        ->require_subcommand(1);
    const auto declare = [&](const char *name, auto run, const QString &help) {
        const auto command = grammar.declare(name, run, help, job);
        addText(command.app, "ID", "", command.options.id, Tr::tr("As `job list` shows it"))->required();
        return command;
    };
    declareJobStarts(grammar, job);
    grammar.addCommand("list", listJobs, Tr::tr("List your jobs, as their hosts tell of them now"), job);
    const auto log = declare("log", showJobLog, Tr::tr("Print a job's output"));
    addFlag(log.app, "-f,--follow", log.options.follows, Tr::tr("Go on until the job ends, and fail if it has failed"));
    declare("stop", stopJob, Tr::tr("Withdraw or end a job, or release reserved nodes"));
    declare("shell", openJobShell, Tr::tr("Open a shell where a job runs, or on reserved nodes"));
    declare("remove", removeJob, Tr::tr("Take a job that is over off the list"));
}

} // namespace gpudesk
