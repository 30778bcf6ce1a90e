#include "app/commands/Commands.h"

#include "app/commands/ExportOptions.h"
#include "app/commands/QueuedRunCommands.h"
#include "app/commands/RunReport.h"
#include "app/terminal/Interrupts.h"
#include "core/bench/Benchmark.h"
#include "core/bench/ClusterTargets.h"
#include "core/bench/Findings.h"
#include "core/bench/Repetition.h"
#include "core/lab/Notation.h"

namespace gpudesk {
namespace {

/// With nodes or models of GPU, each of those stands in for the login node.
Result<QStringList> hostNamesOf(const CommandContext &context, const Arguments &arguments)
{
    const QStringList typed = arguments.hosts.isEmpty() ? QStringList{"local"} : arguments.hosts.join(',').split(',');
    if (arguments.nodes.isEmpty() && arguments.gpuModels.isEmpty())
        return typed;
    const Result<LabHost> loginNode = context.runnerHost(typed.first().trimmed(), {});
    if (!loginNode)
        return loginNode.error();
    if (typed.size() > 1 || !loginNode->scheduler)
        return Error::badArguments(Tr::tr("--node and --gpu-model need one --host, a cluster's login node."));

    const QList<LabHost> nodes = nodesOf(context.lab(), loginNode->name);
    QStringList names;
    for (const QString &name : arguments.nodes) {
        const auto node = std::ranges::find_if(
            nodes, [&](const LabHost &each) { return each.name == name || each.seat->nodeName == name; });
        if (node == nodes.end())
            return Error::badArguments(Tr::tr("No node \"%1\" of %2 is known.").arg(name, loginNode->name));
        names << node->name;
    }
    for (const QString &model : arguments.gpuModels)
        names << anyNodeWith(*loginNode, model).name;
    return names;
}

Result<QList<BenchTarget>> targetsOf(const CommandContext &context, const Arguments &arguments)
{
    const Result<QList<int>> gpus = arguments.gpus ? parseGpuIndexes(*arguments.gpus) : QList<int>();
    if (!gpus)
        return gpus.error();
    QList<BenchTarget> targets;
    const Result<QStringList> names = hostNamesOf(context, arguments);
    if (!names)
        return names.error();
    for (const QString &name : *names) {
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
    narrate(*benchmark);
    QObject::connect(new Interrupts(benchmark), &Interrupts::interrupted, benchmark, &Benchmark::interrupt);
    if (arguments.detach)
        benchmark->detach();

    return benchmark->outcome().andAlways(&context, [benchmark, &arguments](const Result<> &outcome) -> Result<Report> {
        if (outcome || !Benchmark::isLeftInQueue(outcome.error()))
            return concludeBenchmark(benchmark->run(), outcome, arguments);
        Report report = reportOnQueued(*benchmark);
        report.failure = arguments.detach ? std::nullopt : std::optional(outcome.error());
        return report;
    });
}

Reply<Report> reachAndBenchmark(CommandContext &context, const Result<BenchRequest> &request,
                                const Arguments &arguments)
{
    if (const Result<> exportable = checkExportPaths(arguments.exports); !exportable)
        return exportable.error();
    if (!request)
        return request.error();
    QList<LabHost> hosts;
    for (const BenchTarget &target : request->targets)
        hosts << target.host;
    return context.reach(hosts).andThen(&context, [&context, &arguments, request](const QList<HostSnapshot> &) {
        return benchmarkAndReport(context, *request, arguments);
    });
}

/// A benchmark of this computer contacts no other, unless this is a login node.
Reply<> meetClustersFor(CommandContext &context, const Arguments &arguments)
{
    return arguments.hosts.isEmpty() && !context.lab().localHost().scheduler ? Done() : context.meetClusters();
}

Reply<Report> runBenchmark(CommandContext &context, const Arguments &arguments)
{
    return meetClustersFor(context, arguments).andThen(&context, [&](Done) {
        return reachAndBenchmark(context, makeRequest(context, arguments), arguments);
    });
}

Result<BenchRequest> requestAgain(const CommandContext &context, const BenchRun &run, const Arguments &arguments)
{
    const Result<QList<BenchTarget>> elsewhere =
        arguments.hosts.isEmpty() ? QList<BenchTarget>() : targetsOf(context, arguments);
    if (!elsewhere)
        return elsewhere.error();
    Result<Repetition> again =
        elsewhere->isEmpty() ? Repetition::of(run, context.lab()) : Repetition::on(run, *elsewhere);
    if (!again && again.error().code == Repetition::otherLab) {
        return Error{again.error().code,
                     again.error().message + ' ' + Tr::tr("Say where with --host; this computer is local."),
                     again.error().kind};
    }
    if (!again)
        return again.error();
    if (const std::optional<Error> error = readOption(again->request.bookingLength, arguments.duration, parseDuration))
        return *error;
    Console::note(again->remarks.join('\n'));
    return again->request;
}

Reply<Report> repeatRun(CommandContext &context, const Arguments &arguments)
{
    return context.workspace().runs().open(arguments.operands.first()).andThen(&context, [&](const BenchRun &run) {
        return context.meetClusters().andThen(&context, [&, run](Done) {
            return reachAndBenchmark(context, requestAgain(context, run, arguments), arguments);
        });
    });
}

void addBenchPlaceOptions(CLI::App *bench, Arguments &arguments, const QString &hostHelp)
{
    notEmpty(addTexts(bench, "--host", "HOST,...", arguments.hosts, hostHelp));
    addText(bench, "--gpus", "0,1", arguments.gpus,
            Tr::tr("GPU indexes as `status` shows them; default: the one you booked, else the first unbooked"));
    addTexts(bench, "--device", "ID", arguments.devices, Tr::tr("As `devices` shows it"))->delimiter(',');
    addTexts(bench, "--node", "NAME,...", arguments.nodes, Tr::tr("In a cluster: one job on each of these nodes"))
        ->delimiter(',');
    addTexts(bench, "--gpu-model", "MODEL,...", arguments.gpuModels,
             Tr::tr("In a cluster: one job for each of these models"))
        ->delimiter(',');
    addText(bench, "--time", "DURATION", arguments.duration,
            Tr::tr("In a cluster: each job's time limit; default: a generous guess"));
    addFlag(bench, "--detach", arguments.detach,
            Tr::tr("In a cluster: submit the jobs, and leave their results for later"));

    // Its value is optional, so in "--book matmul" it is handed a workload.
    const auto book = [&arguments](const std::string &value) {
        const QString word = QString::fromStdString(value);
        arguments.book = true;
        if (!word.isEmpty() && word.front().isLetter())
            arguments.bench.workloads << word;
        else if (!word.isEmpty())
            arguments.duration = word;
    };
    bench
        ->add_option_function<std::string>("--book", book,
                                           Tr::tr("Where a booking is required, make one without asking").toStdString())
        ->type_name("[DURATION]")
        ->expected(0, 1);
}

void addBenchWorkOptions(CLI::App *bench, Arguments &arguments)
{
    BenchRequest &request = arguments.bench;
    addTexts(bench, "WORKLOAD", "", request.workloads, Tr::tr("As `workloads` shows it; default: all"));
    notEmpty(addText(bench, "--preset", "matlab", request.preset,
                     Tr::tr("Two 10,000 x 10,000 double matrices, with and without bringing the product back")));
    addText(bench, "--kernel", "FILE", arguments.kernelFile, Tr::tr("Your own .cu or .cl file, as one more version"));
    addText(bench, "--size", "N,...", arguments.sizes,
            Tr::tr("In the workload's own unit, or a shape such as 256x4096"));
    addFlag(bench, "--sweep", request.sweep, Tr::tr("A ladder of sizes, to find where the GPU pays off"));
    addTexts(bench, "--backend", "cpu,cuda,opencl", arguments.bench.backends, Tr::tr("Default: all"))->delimiter(',');
    addTexts(bench, "--operation", "copy,triad,...", request.operations, Tr::tr("Only these"))->delimiter(',');
    addTexts(bench, "--precision", "fp32,fp64", request.precisions, Tr::tr("Only these"))->delimiter(',');
    addTexts(bench, "--variant", "tuned,naive,...", request.variants, Tr::tr("Only these"))->delimiter(',');
    addNumber(bench, "--threads", request.threads, Tr::tr("CPU threads; default: all"))
        ->check(CLI::Range(1, 4096).description(""))
        ->type_name("N");
    addFlag(bench, "--quick", request.quick, Tr::tr("Small sizes and few samples"));
    addFlag(bench, "--nvrtc", request.forceNvrtc, Tr::tr("Compile the CUDA kernels with the host's NVRTC"));
    notEmpty(addText(bench, "--cuda-home", "DIR", request.cudaHome, Tr::tr("The CUDA Toolkit to use, on the host")));
}

} // namespace

void declareBenchCommands(Grammar &grammar)
{
    Arguments &arguments = grammar.arguments();
    CLI::App *bench = grammar.addCommand("bench", runBenchmark, Tr::tr("Run kernels, GPU against CPU"));
    addBenchPlaceOptions(bench, arguments, Tr::tr("All run at once; default: this computer"));
    grammar.addEnvironmentOption(bench);
    addBenchWorkOptions(bench, arguments);
    grammar.addChartExport(bench, arguments.exports, runExportHelp());
}

void declareRepeatCommand(Grammar &grammar, CLI::App *results)
{
    Arguments &arguments = grammar.arguments();
    CLI::App *repeat =
        grammar.addCommand("repeat", repeatRun, Tr::tr("Run a run again, with the same options"), results);
    addOperand(repeat, "RUN", arguments.operands, Tr::tr("An id or a file"))->required();
    addBenchPlaceOptions(repeat, arguments, Tr::tr("Default: the run's own hosts and devices"));
    grammar.addEnvironmentOption(repeat);
    for (const char *option : {"--gpus", "--device", "--environment", "--node", "--gpu-model"})
        repeat->get_option(option)->needs("--host");
    grammar.addChartExport(repeat, arguments.exports, runExportHelp());
}

} // namespace gpudesk
