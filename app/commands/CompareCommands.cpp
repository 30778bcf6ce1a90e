#include "app/commands/Commands.h"

#include "app/commands/BookingTerms.h"
#include "app/commands/ExportOptions.h"
#include "app/commands/RunReport.h"
#include "core/base/Json.h"
#include "core/compare/Tables.h"
#include "ui/charts/RunExport.h"

namespace gpudesk {
namespace {

struct CompareOptions : ExportOptions
{
    QStringList runs;
    QStringList hosts;
    QStringList devices;
    bool eachVersion = false;
};

struct RankOptions : ExportOptions
{
    QStringList words;
    qint64 size = 0;
};

/// The value of an option for side 0 or 1. A single value is both sides'.
QString valueForSide(const QStringList &values, int side)
{
    return values.size() == 2 ? values[side] : values.value(0);
}

/// The runs that were named, and for those that were not, the latest that have the hosts.
Result<QStringList> chooseRunsToCompare(const CompareOptions &options, const QList<RunSummary> &stored)
{
    const bool isWithinRun = options.devices.size() == 2 || options.hosts.size() == 2;
    if (options.runs.size() == 2 || (options.runs.size() == 1 && isWithinRun))
        return QStringList{options.runs.first(), options.runs.last()};

    QStringList ids;
    for (int side = 0; side < 2 - options.runs.size(); ++side) {
        const QString host = valueForSide(options.hosts, side);
        const auto latest = std::ranges::find_if(stored, [&](const RunSummary &run) {
            const bool isTaken = options.runs.contains(run.id) || (!isWithinRun && ids.contains(run.id));
            return run.origin != RunOrigin::Recorded && run.problem.isEmpty() && !isTaken
                   && (host.isEmpty() || run.hosts.contains(host));
        });
        if (latest == stored.end()) {
            const QString lack = host.isEmpty() ? Tr::tr("Too few runs are stored.")
                                                : Tr::tr("Too few runs on %1 are stored.").arg(host);
            return Error{"not-found", Tr::tr("%1 Run a benchmark, or name the runs to compare, such as the shipped "
                                             "one: %2")
                                          .arg(lack, recordedRunId)};
        }
        ids << latest->id;
    }
    return ids + options.runs;
}

Result<Report> reportOnMatchup(const QList<BenchRun> &runs, const CompareOptions &options)
{
    QList<Side> sides;
    QStringList remarks;
    for (const int i : {0, 1}) {
        const QString host = valueForSide(options.hosts, i);
        const Result<Side> side = Side::of(runs[i], host.isEmpty() ? likeliestHost(runs[i], runs[1 - i]) : host,
                                           valueForSide(options.devices, i));
        if (!side)
            return side.error();
        if (host.isEmpty() && runs[i].hosts.size() > 1)
            Console::note(
                Tr::tr("Run %1 has several hosts. This is %2; --host chooses others.").arg(runs[i].id, side->host()));
        sides << *side;
    }
    const Matchup matchup =
        Matchup::of(sides[0], sides[1], options.eachVersion ? Matchup::Pairing::EachVersion : Matchup::Pairing::Best);
    const Report report{matchup.toJson(), tableText(tableOf(matchup)) + "\n\n" + matchup.findings().join('\n')};
    return withExports(report, options.exports,
                       [&](const QString &path) { return exportMatchup(matchup, path, *imageOptionsOf(options)); });
}

Reply<Report> compareRuns(CommandContext &context, const CompareOptions &options)
{
    if (options.runs.size() > 2 || options.hosts.size() > 2 || options.devices.size() > 2)
        return Error::badArguments(Tr::tr("A comparison has two sides: name at most two runs, hosts or devices."));
    if (const Result<ImageOptions> checked = imageOptionsOf(options); !checked)
        return checked.error();
    RunStore &store = context.workspace().runs();
    return store.summaries()
        .andThen(&context, [&](const QList<RunSummary> &stored) { return chooseRunsToCompare(options, stored); })
        .andThen(&context,
                 [&](const QStringList &ids) {
                     return whenAll(&context, QList{store.open(ids[0]), store.open(ids[1])});
                 })
        .andThen(&context, [&](const QList<BenchRun> &runs) { return reportOnMatchup(runs, options); });
}

Result<Report> reportOnRankings(const QList<Ranking> &all, const RankOptions &options)
{
    const Result<QList<Ranking>> rankings = options.words.isEmpty() ? all : rankingsNamed(all, options.words.join(' '));
    if (!rankings)
        return rankings.error();
    QStringList titles;
    QStringList texts;
    for (const Ranking &ranking : *rankings) {
        titles << ranking.problem.workloadTitle().toLower();
        texts << tableText(tableOf(ranking));
    }
    const QString none = Tr::tr("No GPU of the lab has a figure yet. Start with: gpudesk bench --host HOST");
    if (!options.exports.isEmpty() && titles.isEmpty())
        return Error{"not-measured", none};
    if (!options.exports.isEmpty() && titles.size() > 1)
        return Error::badArguments(Tr::tr("--export takes one ranking. Name one of: %1.").arg(titles.join(", ")));

    const Report report{{{"rankings", json::array(*rankings, &Ranking::toJson)}},
                        texts.isEmpty() ? none : texts.join("\n\n")};
    return withExports(report, options.exports, [&](const QString &path) {
        return exportRanking(rankings->first(), path, *imageOptionsOf(options));
    });
}

Reply<Report> rankLabsGpus(CommandContext &context, const RankOptions &options)
{
    if (const Result<ImageOptions> checked = imageOptionsOf(options); !checked)
        return checked.error();
    return readGpuTable(context).andThen(&context, [&](const GpuTable &gpus) {
        return context.workspace().runs().loadAll().andThen(&context, [&, gpus](const QList<BenchRun> &runs) {
            const auto size = options.size > 0 ? std::optional(options.size) : std::nullopt;
            return reportOnRankings(rankGpus(runs, context.lab(), gpus, size), options);
        });
    });
}

} // namespace

void declareCompareCommands(Grammar &grammar)
{
    const auto compare =
        grammar.declare("compare", compareRuns, Tr::tr("Two runs, hosts or devices: faster, slower or within noise"));
    addTexts(compare.app, "RUN", "", compare.options.runs,
             Tr::tr("Ids or exported files, A and B; default: the latest"));
    notEmpty(addTexts(compare.app, "--host", "A[,B]", compare.options.hosts, Tr::tr("Each side's host")))
        ->delimiter(',');
    notEmpty(addTexts(compare.app, "--device", "A[,B]", compare.options.devices,
                      Tr::tr("Each side's device, such as cpu or cuda:1")))
        ->delimiter(',');
    addFlag(compare.app, "--versions", compare.options.eachVersion, Tr::tr("Each version, not only the fastest"));
    grammar.addChartExport(compare.app, compare.options.exports, runExportHelp());
    addImageOptions(compare.app, compare.options);

    const auto rank = grammar.declare("rank", rankLabsGpus, Tr::tr("The lab's GPUs by their measured speed"));
    addTexts(rank.app, "WORKLOAD", "", rank.options.words, Tr::tr("Such as matmul, or matmul fp64; default: all"));
    addNumber(rank.app, "--size", rank.options.size, Tr::tr("Default: the size at which most models were measured"))
        ->check(CLI::Range(qint64(1), std::numeric_limits<qint64>::max()).description(""))
        ->type_name("N");
    grammar.addChartExport(rank.app, rank.options.exports, runExportHelp());
    addImageOptions(rank.app, rank.options);
}

} // namespace gpudesk
