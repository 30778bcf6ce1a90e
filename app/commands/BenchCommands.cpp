#include "app/commands/Commands.h"

#include "app/workspace/Interrupts.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/bench/Benchmark.h"
#include "core/inventory/HostProbe.h"
#include "core/lab/Notation.h"
#include "ui/charts/RunExport.h"

namespace gpudesk {
namespace {

/// `local` is this computer in every lab.
Result<LabHost> benchHost(const CommandContext &context, const QString &name)
{
    if (name.isEmpty() || (name == "local" && !context.lab().host(name)))
        return context.lab().localHost();
    if (context.workspace().isDemo())
        return Error::badArguments(Tr::tr("The demo contacts no host. Leave out the host to use this computer."));
    return context.lab().requireHost(name);
}

/// Settles the host's key and login before the runner needs them. Trouble with nvidia-smi is no reason to stop.
Reply<HostSnapshot> reachHost(CommandContext &context, const LabHost &host)
{
    if (context.lab().host(host.name) && !context.workspace().isDemo()) {
        return context.survey({host.name})
            .andThen(&context, [](const QList<HostSnapshot> &all) -> Result<HostSnapshot> {
                const HostSnapshot &snapshot = all.first();
                return snapshot.login.isEmpty() ? Result<HostSnapshot>(snapshot.error()) : snapshot;
            });
    }
    const Promise<HostSnapshot> answer;
    auto *probe = new HostProbe(**context.workspace().runner().shells.shellFor(host), context.lab().timeout, &context);
    for (const auto signal : {&HostProbe::finished, &HostProbe::overdue}) {
        QObject::connect(probe, signal, probe, [answer, host](HostSnapshot snapshot) {
            snapshot.host = host.name;
            answer.resolve(snapshot);
        });
    }
    return answer.reply();
}

Reply<BenchRequest> makeRequest(CommandContext &context, const Arguments &arguments)
{
    const Result<LabHost> host = benchHost(context, arguments.host.value_or(QString()));
    const Result<QList<qint64>> sizes = arguments.sizes ? parseSizes(*arguments.sizes) : QList<qint64>();
    const Result<QList<int>> gpus = arguments.gpus ? parseGpuIndexes(*arguments.gpus) : QList<int>();
    if (!host)
        return host.error();
    if (!sizes)
        return sizes.error();
    if (!gpus)
        return gpus.error();

    const BenchRequest request{*host,  arguments.operands, arguments.backends, {}, arguments.devices,
                               *sizes, arguments.threads,  arguments.quick};
    return reachHost(context, *host).andThen(&context, [request, gpus](const HostSnapshot &snapshot) {
        const Result<QStringList> uuids = gpus->isEmpty() ? QStringList() : uuidsOfGpus(snapshot, *gpus);
        BenchRequest complete = request;
        complete.gpuUuids = uuids ? *uuids : QStringList();
        return uuids ? Result<BenchRequest>(complete) : uuids.error();
    });
}

QStringList resultRow(const BenchRun &run, const BenchResult &result)
{
    const auto times = [](std::optional<double> speedup) { return speedup ? formatFigure(*speedup) + "×" : QString(); };
    const Speedup speedup = run.speedupOf(result);
    return {result.workloadTitle(),
            QString::number(result.size),
            result.implementationTitle(),
            result.deviceId,
            formatSeconds(result.medianSeconds),
            result.rate ? formatFigure(*result.rate) + ' ' + result.unit : unknownMark(),
            times(speedup.kernelOnly),
            times(speedup.withTransfers),
            joinDotted({result.verified ? Tr::tr("verified") : Tr::tr("WRONG"), result.problem,
                        result.disturbance.isEmpty() ? QString() : Tr::tr("disturbed")})};
}

QString describeBenchRun(const BenchRun &run)
{
    QStringList lines{Tr::tr("Run %1 on %2").arg(run.id, run.host), "cpu: " + run.cpuTitle()};
    QList<QStringList> rows{
        Tr::tr("WORKLOAD| SIZE|VERSION|DEVICE| MEDIAN| RATE| SPEEDUP| WITH TRANSFERS|ANSWER").split('|')};
    for (const BenchResult &result : run.results) {
        rows << resultRow(run, result);
        if (result.backend != "cpu")
            lines << result.deviceId + ": " + result.device;
    }
    lines.removeDuplicates();
    lines << QString() << formatTable(rows) << QString();
    for (const SkippedVersion &skipped : run.skipped)
        lines << (skipped.failed ? Tr::tr("Failed: %1. %2") : Tr::tr("Skipped: %1. %2"))
                     .arg(skipped.title(), skipped.reason);
    return QStringList(lines + run.unavailableBackends() + run.caveats()).join('\n').trimmed();
}

/// A file that cannot be written costs neither the other files nor the report.
Report reportOnRun(const BenchRun &run, const QStringList &exports)
{
    Report report{run.toJson(), describeBenchRun(run)};
    for (const QString &path : exports) {
        if (const Result<> exported = exportRun(run, path))
            Console::note(Tr::tr("Wrote %1").arg(path));
        else
            report.failure = exported.error();
    }
    return report;
}

std::optional<Error> faultOf(const BenchRun &run)
{
    if (run.hasWrongAnswer())
        return Error{"wrong-answer", Tr::tr("A version gave a wrong answer.")};
    if (std::ranges::any_of(run.skipped, &SkippedVersion::failed))
        return Error{"version-failed", Tr::tr("A version crashed or hung.")};
    if (run.results.isEmpty())
        return Error{"nothing-ran", Tr::tr("Every version was skipped.")};
    return std::nullopt;
}

Reply<Report> benchmarkAndReport(CommandContext &context, const BenchRequest &request, const QStringList &exports)
{
    Workspace &workspace = context.workspace();
    auto *benchmark = new Benchmark(workspace.runner(), workspace.runs(), request, context.now(), &context);
    QObject::connect(new Interrupts(benchmark), &Interrupts::interrupted, benchmark, &Benchmark::cancel);
    QObject::connect(benchmark, &Benchmark::progressed, &context, [](int done, int total, const QString &activity) {
        Console::note(total > 0 ? QString("[%1/%2] ").arg(done + 1).arg(total) + activity : activity);
    });

    const Promise<Report> promise;
    benchmark->outcome().then(&context, [=](const Result<> &outcome) {
        const BenchRun &run = benchmark->run();
        if (!outcome && run.results.isEmpty())
            return promise.resolve(outcome.error());
        Report report = reportOnRun(run, exports);
        if (const std::optional<Error> fault = outcome ? faultOf(run) : outcome.error())
            report.failure = fault;
        promise.resolve(report);
    });
    return promise.reply();
}

Report reportOnDevices(const QJsonObject &answer)
{
    QList<QStringList> rows{Tr::tr("ID|KIND|NAME| MEMORY|DRIVER").split('|')};
    rows += json::list(answer["devices"], [](const QJsonObject &device) {
        const std::optional<double> bytes = json::number(device["memory_bytes"]);
        return QStringList{device["id"].toString(), device["kind"].toString(), device["name"].toString(),
                           bytes ? formatReading(*bytes / (1 << 30), "GiB", 1) : unknownMark(),
                           device["driver"].toString()};
    });
    const QStringList unavailable = BenchRun::fromJson(answer).unavailableBackends();
    return {answer, QString(formatTable(rows) + "\n\n" + unavailable.join('\n')).trimmed()};
}

Result<> checkExportPaths(const QStringList &paths)
{
    for (const QString &path : paths) {
        if (Result<> checked = checkExportPath(path); !checked)
            return checked;
    }
    return Done();
}

} // namespace

Reply<Report> listDevices(CommandContext &context, const Arguments &arguments)
{
    const Result<LabHost> host = benchHost(context, arguments.operands.value(0));
    if (!host)
        return host.error();
    return reachHost(context, *host)
        .andThen(&context,
                 [&context, host](const HostSnapshot &) {
                     return RunnerCall::ask(context.workspace().runner(), *host, "devices", &context);
                 })
        .andThen(&context, [](const QJsonObject &answer) -> Result<Report> { return reportOnDevices(answer); });
}

Reply<Report> runBenchmark(CommandContext &context, const Arguments &arguments)
{
    if (const Result<> checked = checkExportPaths(arguments.exports); !checked)
        return checked.error();
    return makeRequest(context, arguments).andThen(&context, [&](const BenchRequest &request) {
        return benchmarkAndReport(context, request, arguments.exports);
    });
}

Reply<Report> showResults(CommandContext &context, const Arguments &arguments)
{
    if (const Result<> checked = checkExportPaths(arguments.exports); !checked)
        return checked.error();
    if (arguments.operands.size() > 1 && !arguments.exports.isEmpty())
        return Error::badArguments(Tr::tr("--export takes one run at a time."));

    RunStore &store = context.workspace().runs();
    const auto loadChosen = [&](const QStringList &stored) -> Reply<QList<BenchRun>> {
        QList<Reply<BenchRun>> runs;
        for (const QString &id : arguments.operands.isEmpty() ? stored.mid(0, 1) : arguments.operands)
            runs << store.load(id);
        if (runs.isEmpty())
            return Error{"not-found", Tr::tr("No run is stored yet. Start with: gpudesk bench --quick")};
        return whenAll(&context, runs);
    };
    return store.ids()
        .andThen(&context, loadChosen)
        .andThen(&context, [&](const QList<BenchRun> &runs) -> Result<Report> {
            if (runs.size() == 1)
                return reportOnRun(runs.first(), arguments.exports);
            QStringList texts;
            std::ranges::transform(runs, std::back_inserter(texts), describeBenchRun);
            return Report{{{"runs", json::array(runs, &BenchRun::toJson)}}, texts.join("\n\n")};
        });
}

} // namespace gpudesk
