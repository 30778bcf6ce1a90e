#include "app/commands/Commands.h"

#include "app/commands/RunReport.h"
#include "app/workspace/Interrupts.h"
#include "core/base/Json.h"
#include "core/bench/Benchmark.h"
#include "core/bench/Findings.h"
#include "core/lab/Notation.h"
#include "ui/charts/RunExport.h"

namespace gpudesk {
namespace {

Result<QList<BenchTarget>> targetsOf(const CommandContext &context, const Arguments &arguments)
{
    const Result<QList<int>> gpus = arguments.gpus ? parseGpuIndexes(*arguments.gpus) : QList<int>();
    if (!gpus)
        return gpus.error();
    QList<BenchTarget> targets;
    const QString names = arguments.hosts.isEmpty() ? "local" : arguments.hosts.join(',');
    for (const QString &name : names.split(',')) {
        const Result<LabHost> host = context.runnerHost(name.trimmed(), arguments.environment);
        if (!host)
            return host.error();
        if (std::ranges::none_of(targets, [&](const BenchTarget &known) { return known.host.name == host->name; }))
            targets.append({.host = *host, .gpuIndexes = *gpus, .deviceIds = arguments.devices});
    }
    return targets;
}

/// Sets `field` to what `read` makes of an option, if it was given.
template <typename Field, typename Read>
std::optional<Error> readOption(Field &field, const Arguments::Text &option, Read read)
{
    if (!option)
        return std::nullopt;
    const auto value = read(*option);
    if (!value)
        return value.error();
    field = *value;
    return std::nullopt;
}

Result<BenchRequest> makeRequest(const CommandContext &context, const Arguments &arguments)
{
    const Result<QList<BenchTarget>> targets = targetsOf(context, arguments);
    if (!targets)
        return targets.error();
    BenchRequest request = arguments.bench;
    request.targets = *targets;
    for (const std::optional<Error> &error : {readOption(request.sizes, arguments.sizes, parseSizes),
                                              readOption(request.kernel, arguments.kernelFile, KernelFile::read),
                                              readOption(request.bookingLength, arguments.duration, parseDuration)}) {
        if (error)
            return *error;
    }
    return request.completed();
}

BookingConsent consentOf(const Arguments &arguments)
{
    return [&arguments](const QString &need, const QString &question) -> Reply<bool> {
        return arguments.book || Console::confirm(need + ' ' + question);
    };
}

void printDiagnostics(const BenchRun &run, const Arguments &arguments)
{
    for (const Diagnostic &diagnostic : KernelVerdict::of(run).value_or(KernelVerdict()).diagnostics)
        Console::note(diagnostic.describe(arguments.kernelFile.value_or(QString())));
}

Result<Report> concludeBenchmark(const BenchRun &run, Result<> outcome, const Arguments &arguments)
{
    if (!outcome && outcome.error().code == "booking-required") {
        Error refusal = outcome.error();
        refusal.message += ' ' + Tr::tr("Add --book for a short booking, or --book 2h for one of your own length.");
        outcome = refusal;
    }
    printDiagnostics(run, arguments);
    if (!outcome && run.results.isEmpty() && run.skipped.isEmpty())
        return outcome.error();
    Report report = reportOnRun(run, run.results.isEmpty() && !outcome ? QStringList() : arguments.exports);
    if (const std::optional<Error> fault = outcome ? faultOf(run) : outcome.error())
        report.failure = fault;
    return report;
}

Reply<Report> benchmarkAndReport(CommandContext &context, const BenchRequest &request, const Arguments &arguments)
{
    auto *benchmark = new Benchmark(context.workspace().bench(), request, consentOf(arguments), &context);
    QObject::connect(new Interrupts(benchmark), &Interrupts::interrupted, benchmark, &Benchmark::cancel);
    QObject::connect(benchmark, &Benchmark::progressed, &context, [](int done, int total, const QString &activity) {
        Console::note(total > 0 ? QString("[%1/%2] ").arg(std::min(done + 1, total)).arg(total) + activity : activity);
    });
    QObject::connect(benchmark, &Benchmark::warned, &context,
                     [](const QString &sentence) { Console::note(Tr::tr("Warning: %1").arg(sentence)); });
    QObject::connect(benchmark, &Benchmark::booked, &context, &Console::note);

    const Promise<Report> promise;
    benchmark->outcome().then(&context, [promise, benchmark, &arguments](const Result<> &outcome) {
        promise.resolve(concludeBenchmark(benchmark->run(), outcome, arguments));
    });
    return promise.reply();
}

Result<> checkExportPaths(const QStringList &paths)
{
    for (const QString &path : paths) {
        if (Result<> checked = checkExportPath(path); !checked)
            return checked;
    }
    return Done();
}

Reply<Report> runBenchmark(CommandContext &context, const Arguments &arguments)
{
    const Result<> exportable = checkExportPaths(arguments.exports);
    const Result<BenchRequest> request = exportable ? makeRequest(context, arguments) : exportable.error();
    if (!request)
        return request.error();
    QList<LabHost> hosts;
    for (const BenchTarget &target : request->targets)
        hosts << target.host;
    return context.reach(hosts).andThen(&context, [&context, &arguments, request](const QList<HostSnapshot> &) {
        return benchmarkAndReport(context, *request, arguments);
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

void addBenchPlaceOptions(CLI::App *bench, Arguments &arguments)
{
    notEmpty(addTexts(bench, "--host", "HOST,...", arguments.hosts, "All run at once; default: this computer"));
    addText(bench, "--gpus", "0,1", arguments.gpus,
            "GPU indexes as `status` shows them; default: the one you booked, else the first unbooked");
    addTexts(bench, "--device", "ID", arguments.devices, "As `devices` shows it")->delimiter(',');
    addTexts(bench, "--backend", "cpu,cuda,opencl", arguments.bench.backends, "Default: all")->delimiter(',');

    // Its value is optional, so in "--book matmul" it is handed a workload.
    const auto book = [&arguments](const std::string &value) {
        const QString word = QString::fromStdString(value);
        arguments.book = true;
        if (!word.isEmpty() && word.front().isLetter())
            arguments.bench.workloads << word;
        else if (!word.isEmpty())
            arguments.duration = word;
    };
    bench->add_option_function<std::string>("--book", book, "Where a booking is required, make one without asking")
        ->type_name("[DURATION]")
        ->expected(0, 1);
}

void addBenchWorkOptions(CLI::App *bench, Arguments &arguments)
{
    BenchRequest &request = arguments.bench;
    addTexts(bench, "WORKLOAD", "", request.workloads, "As `workloads` shows it; default: all");
    notEmpty(addText(bench, "--preset", "matlab", request.preset,
                     "Two 10,000 x 10,000 double matrices, with and without bringing the product back"));
    addText(bench, "--kernel", "FILE", arguments.kernelFile, "Your own .cu or .cl file, as one more version");
    addText(bench, "--size", "N,...", arguments.sizes, "In the workload's own unit, or a shape such as 256x4096");
    bench->add_flag("--sweep", request.sweep, "A ladder of sizes, to find where the GPU pays off");
    addTexts(bench, "--operation", "copy,triad,...", request.operations, "Only these")->delimiter(',');
    addTexts(bench, "--precision", "fp32,fp64", request.precisions, "Only these")->delimiter(',');
    addTexts(bench, "--variant", "tuned,naive,...", request.variants, "Only these")->delimiter(',');
    bench->add_option("--threads", request.threads, "CPU threads; default: all")->check(CLI::Range(1, 4096));
    bench->add_flag("--quick", request.quick, "Small sizes and few samples");
    bench->add_flag("--nvrtc", request.forceNvrtc, "Compile the CUDA kernels with the host's NVRTC");
    notEmpty(addText(bench, "--cuda-home", "DIR", request.cudaHome, "The CUDA Toolkit to use, on the host"));
}

} // namespace

void declareBenchCommands(Grammar &grammar)
{
    Arguments &arguments = grammar.arguments();
    const char *exportHelp = "Write the chart (.png, .svg, .pdf) or the figures (.csv, .json); may be repeated";
    CLI::App *bench = grammar.addCommand("bench", runBenchmark, "Run kernels, GPU against CPU");
    addBenchPlaceOptions(bench, arguments);
    grammar.addEnvironmentOption(bench);
    addBenchWorkOptions(bench, arguments);
    grammar.addChartExport(bench, arguments.exports, exportHelp);

    CLI::App *results = grammar.addCommand("results", showResults, "Show or export stored runs");
    addTexts(results, "RUN", "", arguments.operands, "Default: the latest");
    grammar.addChartExport(results, arguments.exports, exportHelp);
}

} // namespace gpudesk
