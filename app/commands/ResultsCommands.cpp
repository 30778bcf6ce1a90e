#include "app/commands/Commands.h"

#include "app/commands/ExportOptions.h"
#include "app/commands/QueuedRunCommands.h"
#include "app/commands/RunReport.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "ui/charts/AmdahlChart.h"
#include "ui/charts/ChartImage.h"
#include "ui/charts/RunCharts.h"
#include "ui/charts/RunExport.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// What the commands that draw a run's charts have in common.
struct DrawingOptions : ExportOptions
{
    QStringList runs;
    QString workload;
};

struct ResultsOptions : DrawingOptions
{
    QString chart;
};

struct AmdahlOptions : DrawingOptions
{
    double sharePercent = 0;
    bool kernelOnly = false;
};

Reply<QList<BenchRun>> openRuns(CommandContext &context, const QStringList &named)
{
    RunStore &store = context.workspace().runs();
    const Reply<QStringList> ids =
        collectWhatIsReady(context).andThen(&context, [&store](Done) { return store.ids(); });
    return ids.andThen(&context, [&context, &store, named](const QStringList &stored) -> Reply<QList<BenchRun>> {
        QList<Reply<BenchRun>> runs;
        for (const QString &id : named.isEmpty() ? stored.mid(0, 1) : named)
            runs << store.open(id);
        if (runs.isEmpty()) {
            return Error{"not-found", Tr::tr("No run is stored yet. Start with: gpudesk bench --quick. Or see one "
                                             "that was recorded on an H100: gpudesk results %1")
                                          .arg(recordedRunId)};
        }
        return whenAll(&context, runs);
    });
}

bool isImagePath(const QString &path)
{
    return imageFormatOf(path).has_value();
}

Result<QList<BenchRun>> partsNamed(QList<BenchRun> runs, const QString &workload)
{
    if (workload.isEmpty())
        return runs;
    for (BenchRun &run : runs) {
        if (const Result<Version> problem = problemNamed(run, workload); !problem)
            return problem.error();
        run = partNamed(run, workload);
    }
    return runs;
}

Reply<Chart> chosenChart(CommandContext &context, const BenchRun &run, const ChartKind &kind, const QString &workload)
{
    ChartSource source{.run = run, .zone = context.lab().timeZone};
    if (const Result<Version> problem = problemNamed(run, workload); problem && !workload.isEmpty())
        source.problem = *problem;
    if (!kind.needsOtherRuns)
        return kind.chartOf(source);
    return context.workspace().runs().loadBeside(run).andThen(&context, [source, kind](const QList<BenchRun> &others) {
        return Result(kind.chartOf({source.run, source.problem, others, source.zone}));
    });
}

Report reportOnRuns(const QList<BenchRun> &runs)
{
    if (runs.size() == 1)
        return reportOnRun(runs.first(), {});
    QStringList texts;
    std::ranges::transform(runs, std::back_inserter(texts), describeBenchRun);
    return {{{"runs", json::array(runs, &BenchRun::toJson)}}, texts.join("\n\n")};
}

Reply<Report> showResults(CommandContext &context, const ResultsOptions &options)
{
    const Result<ImageOptions> image = imageOptionsOf(options);
    const Result<ChartKind> kind = ChartKind::named(options.chart.isEmpty() ? "speedup" : options.chart);
    if (!image || !kind)
        return image ? kind.error() : image.error();
    if (options.runs.size() > 1 && !options.exports.isEmpty())
        return Error::badArguments(Tr::tr("--export takes one run at a time."));
    const bool draws = std::ranges::any_of(options.exports, isImagePath);
    if (!draws && !QString(options.chart + options.imageSize + options.dpi).isEmpty()) {
        return Error::badArguments(
            Tr::tr("--chart, --image-size and --dpi are for an --export to .png, .svg or .pdf."));
    }

    return openRuns(context, options.runs)
        .andThen(&context, [&options](const QList<BenchRun> &runs) { return partsNamed(runs, options.workload); })
        .andThen(&context, [=, &context](const QList<BenchRun> &runs) -> Reply<Report> {
            const BenchRun &run = runs.first();
            if (!draws)
                return options.exports.isEmpty() ? reportOnRuns(runs) : reportOnRun(run, options.exports);
            return chosenChart(context, run, *kind, options.workload).andThen(&context, [=](const Chart &chart) {
                return Result(withExports(reportOnRun(run, {}), options.exports, [&](const QString &path) {
                    return isImagePath(path) ? exportChart(chart, path, *image) : exportRun(run, path);
                }));
            });
        });
}

Report reportOnLaw(const Amdahl &law, const BenchRun &run, const Version &problem, bool kernelOnly)
{
    QJsonArray curve;
    QList<QStringList> rows{Tr::tr(" SHARE| WHOLE PROGRAM| CEILING").split('|')};
    for (const double share : {0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.99, 0.999, 1.0}) {
        const Amdahl there{law.speedup, share};
        curve << QJsonObject{{"share", share}, {"gain", there.gain()}, {"ceiling", json::orNull(there.ceiling())}};
        rows << QStringList{formatShare(share), formatTimes(there.gain()), formatTimes(there.ceiling())};
    }
    return {{{"run", run.id},
             {"host", problem.host},
             {"workload", problem.workload},
             {"operation", json::orNull(problem.operation)},
             {"precision", json::orNull(problem.precision)},
             {"size", problem.size},
             {"with_transfers", !kernelOnly},
             {"speedup", law.speedup},
             {"share", law.share},
             {"gain", law.gain()},
             {"ceiling", json::orNull(law.ceiling())},
             {"curve", curve}},
            QStringList{Tr::tr("Run %1 on %2: %3").arg(run.id, problem.host, law.source),
                        law.describe(),
                        {},
                        formatTable(rows),
                        {},
                        run.caveats().join('\n')}
                .join('\n')
                .trimmed()};
}

Result<Report> applyAmdahl(const BenchRun &run, const AmdahlOptions &options, const ImageOptions &image)
{
    const QList<Comparison> comparisons = compareWithCpu(run);
    Result<Version> problem = comparisons.isEmpty() ? Version() : mostTelling(comparisons, run.problems());
    if (!options.workload.isEmpty())
        problem = problemNamed(run, options.workload);
    if (!problem)
        return problem.error();
    const Result<Amdahl> law = Amdahl::of(
        comparisonOf(comparisons, *problem),
        options.kernelOnly ? Amdahl::Measure::KernelOnly : Amdahl::Measure::WithTransfers, options.sharePercent / 100);
    if (!law)
        return law.error();
    return withExports(reportOnLaw(*law, run, *problem, options.kernelOnly), options.exports,
                       [&](const QString &path) { return exportChart(amdahlChart(*law, run), path, image); });
}

Reply<Report> showAmdahl(CommandContext &context, const AmdahlOptions &options)
{
    if (!(options.sharePercent >= 0 && options.sharePercent <= 100))
        return Error::badArguments(Tr::tr("--share is a percentage, from 0 to 100."));
    if (!std::ranges::all_of(options.exports, isImagePath))
        return Error::badArguments(
            Tr::tr("The curve can be exported to .png, .svg or .pdf. --json gives its figures."));
    const Result<ImageOptions> image = imageOptionsOf(options);
    if (!image)
        return image.error();
    return openRuns(context, options.runs).andThen(&context, [&options, image](const QList<BenchRun> &runs) {
        return applyAmdahl(runs.first(), options, *image);
    });
}

/// We print 87,5 % in a Polish locale, so that is what somebody will type.
std::string withDecimalPoint(std::string percent)
{
    std::ranges::replace(percent, ',', '.');
    return percent.ends_with('%') ? percent.substr(0, percent.size() - 1) : percent;
}

void addDrawingOptions(CLI::App *command, DrawingOptions &options, const QString &workloadHelp)
{
    notEmpty(addText(command, "--workload", "NAME", options.workload, workloadHelp));
    addImageOptions(command, options);
}

void declareAmdahl(Grammar &grammar, CLI::App *results)
{
    const auto amdahl =
        grammar.declare("amdahl", showAmdahl, Tr::tr("What a measured speedup gives your whole program"), results);
    addOperand(amdahl.app, "RUN", amdahl.options.runs, Tr::tr("An id or a file; default: the latest"));
    addNumber(amdahl.app, "--share", amdahl.options.sharePercent,
              Tr::tr("Of your program's time that the kernel covers"))
        ->type_name("PERCENT")
        ->transform(withDecimalPoint)
        ->required();
    addFlag(amdahl.app, "--kernel-only", amdahl.options.kernelOnly,
            Tr::tr("The data stays on the GPU; default: with transfers"));
    grammar.addChartExport(amdahl.app, amdahl.options.exports,
                           Tr::tr("Write the curve (.png, .svg, .pdf); may be repeated"));
    addDrawingOptions(amdahl.app, amdahl.options,
                      Tr::tr("Such as sort or \"stream triad\"; default: the most telling"));
}

} // namespace

void declareResultsCommands(Grammar &grammar)
{
    const auto results = grammar.declare("results", showResults, Tr::tr("Show, export, list, repeat or delete runs"));
    addTexts(results.app, "RUN", "", results.options.runs,
             Tr::tr("An id, h100 or an exported file; default: the latest"));
    grammar.addChartExport(results.app, results.options.exports, runExportHelp());
    notEmpty(addText(results.app, "--chart", "NAME", results.options.chart,
                     Tr::tr("speedup (default), rate, time, breakdown, ladder, roofline, energy, scaling or history")));
    addDrawingOptions(results.app, results.options,
                      Tr::tr("Show and export only this, such as sort or \"matmul fp64\""));

    declareStoreCommands(grammar, results.app);
    declareRepeatCommand(grammar, results.app);
    declareCollectCommand(grammar, results.app);
    declareAmdahl(grammar, results.app);
    // What a command under this one does not take would fall through to it, and be ignored.
    for (CLI::App *command : results.app->get_subcommands({})) {
        for (CLI::Option *option : results.app->get_options())
            command->excludes(option);
    }
}

} // namespace gpudesk
