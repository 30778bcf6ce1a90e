#include "app/commands/QueuedRunCommands.h"

#include "app/commands/RunReport.h"
#include "app/terminal/Interrupts.h"
#include "core/bench/Findings.h"

namespace gpudesk {
namespace {

struct CollectOptions
{
    QStringList ids;
    bool withdraws = false;
};

/// Those of another lab file are left for it.
QList<Benchmark *> resumeQueuedRuns(CommandContext &context, const QStringList &ids)
{
    const BenchServices services = context.workspace().bench();
    QList<Benchmark *> resumed;
    for (const Result<QueuedRun> &queued : QueuedRun::loadAll(services.queuedRunsFolder)) {
        if (!queued)
            Console::note(queued.error().message);
        else if (queued->belongsTo(context.lab()) && (ids.isEmpty() || ids.contains(queued->run.id)))
            resumed << new Benchmark(services, *queued, &context);
    }
    return resumed;
}

Reply<Report> reportAtEnd(Benchmark *benchmark)
{
    return benchmark->outcome().andAlways(benchmark, [benchmark](const Result<> &outcome) -> Result<Report> {
        const bool isQueued = !outcome && Benchmark::isLeftInQueue(outcome.error());
        Report report = isQueued ? reportOnQueued(*benchmark) : reportOnRun(benchmark->run(), {});
        report.failure = outcome ? faultOf(benchmark->run()) : outcome.error();
        return report;
    });
}

Result<Report> joinCollected(const QList<Report> &reports, const CollectOptions &options)
{
    Report joined;
    QJsonArray runs;
    QStringList texts;
    for (const Report &report : reports) {
        const bool isAsAsked = options.withdraws && report.failure && report.failure->code == "cancelled";
        runs << report.json;
        texts << (isAsAsked ? Tr::tr("Withdrew the jobs of run %1.").arg(report.json["run"].toString()) : report.text);
        joined.failure = joined.failure || isAsAsked ? joined.failure : report.failure;
    }
    joined.json["runs"] = runs;
    joined.text = texts.isEmpty() ? Tr::tr("No benchmark has jobs in a cluster.") : texts.join("\n\n");
    return joined;
}

Reply<Report> collectRuns(CommandContext &context, const CollectOptions &options)
{
    const QList<Benchmark *> resumed = resumeQueuedRuns(context, options.ids);
    if (resumed.isEmpty() && !options.ids.isEmpty()) {
        return Error{"not-found", Tr::tr("No such run has jobs in a cluster: %1.").arg(options.ids.join(", ")),
                     Error::Kind::BadInput};
    }
    const auto *interrupts = new Interrupts(&context);
    QList<Reply<Report>> reports;
    for (Benchmark *benchmark : resumed) {
        narrate(*benchmark);
        QObject::connect(interrupts, &Interrupts::interrupted, benchmark, &Benchmark::detach);
        if (options.withdraws)
            benchmark->cancel();
        reports << reportAtEnd(benchmark);
    }
    return whenAll(&context, reports).andThen(&context, [&](const QList<Report> &all) {
        return joinCollected(all, options);
    });
}

} // namespace

void narrate(const Benchmark &benchmark)
{
    QObject::connect(&benchmark, &Benchmark::progressed, &benchmark, [](int done, int total, const QString &activity) {
        Console::note(total > 0 ? QString("[%1/%2] ").arg(std::min(done + 1, total)).arg(total) + activity : activity);
    });
    QObject::connect(&benchmark, &Benchmark::warned, &benchmark,
                     [](const QString &sentence) { Console::note(Tr::tr("Warning: %1").arg(sentence)); });
    QObject::connect(&benchmark, &Benchmark::booked, &benchmark, &Console::note);
}

Report reportOnQueued(const Benchmark &benchmark)
{
    const BenchRun &run = benchmark.run();
    const QMap<QString, Job> jobs = benchmark.queuedJobs();
    QJsonArray queued;
    for (auto job = jobs.begin(); job != jobs.end(); ++job)
        queued << QJsonObject{{"host", job.key()}, {"login_node", job->request.host}, {"job", job->schedulerId}};
    Report report{run.toJson(), Tr::tr("Run %1 goes on in the cluster.\nTo wait for it: gpudesk results collect %1\n"
                                       "To stop it: gpudesk results collect %1 --withdraw")
                                    .arg(run.id)};
    report.json["queued"] = queued;
    return report;
}

Reply<> collectWhatIsReady(CommandContext &context)
{
    QList<Reply<Report>> reports;
    for (Benchmark *benchmark : resumeQueuedRuns(context, {})) {
        benchmark->detach();
        reports << reportAtEnd(benchmark);
    }
    return whenAll(&context, reports).andThen(&context, [](const QList<Report> &all) -> Result<> {
        for (const Report &report : all) {
            if (report.failure)
                Console::note(Tr::tr("Run %1: %2").arg(report.json["run"].toString(), report.failure->message));
        }
        return Done();
    });
}

void declareCollectCommand(Grammar &grammar, CLI::App *results)
{
    const auto collect =
        grammar.declare("collect", collectRuns, Tr::tr("Wait for benchmarks that run in a cluster"), results);
    addTexts(collect.app, "RUN", "", collect.options.ids, Tr::tr("Default: all that have jobs there"));
    addFlag(collect.app, "--withdraw", collect.options.withdraws, Tr::tr("Cancel their jobs instead"));
}

} // namespace gpudesk
