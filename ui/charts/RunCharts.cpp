#include "ui/charts/RunCharts.h"

#include "core/base/Tr.h"
#include "ui/charts/Drafts.h"
#include "ui/charts/Figures.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpudesk {
namespace {

/// The run is cut down to the problem's work, so that captions and notes speak of nothing else.
ChartSource narrowedTo(ChartSource source, const Version &problem)
{
    const auto isOtherWork = [&](const Version &version) { return !version.doesSameWork(problem); };
    source.run.hosts.removeIf([&](const RunHost &host) { return host.name != problem.host; });
    source.run.results.removeIf(isOtherWork);
    source.run.skipped.removeIf(isOtherWork);
    source.problem = problem;
    return source;
}

/// matmul comes first, since it has every kind of version and is the one that readers know.
QList<Version> candidatesOf(const ChartSource &source)
{
    if (source.problem)
        return {*source.problem};
    QList<Version> problems = largestProblems(source.run);
    std::ranges::stable_sort(problems, {}, [](const Version &problem) { return problem.workload != "matmul"; });
    return problems;
}

/// An empty chart shows no notes, though a failure may be the very reason that it is empty.
Chart withFailures(Chart chart)
{
    for (const Chart::Caption &note : std::as_const(chart.notes)) {
        if (note.tone == Tone::Bad)
            chart.whyEmpty += '\n' + note.text;
    }
    return chart;
}

bool isNamedBy(const Version &version, const QString &words)
{
    static const QRegularExpression separator("[ ,:]");
    const QStringList own{version.workload, version.operation, version.precision, version.host};
    return std::ranges::all_of(words.split(separator, Qt::SkipEmptyParts),
                               [&](const QString &word) { return own.contains(word, Qt::CaseInsensitive); });
}

} // namespace

QList<ChartKind> ChartKind::all()
{
    return {{.name = "speedup", .title = Tr::tr("Speedup"), .draft = speedupChart},
            {.name = "rate", .title = Tr::tr("Rate by size"), .showsOneWorkload = true, .draft = rateChart},
            {.name = "time", .title = Tr::tr("Time by size"), .showsOneWorkload = true, .draft = timeChart},
            {.name = "breakdown", .title = Tr::tr("Where the time goes"), .draft = breakdownChart},
            {.name = "ladder", .title = Tr::tr("Naive to library"), .showsOneWorkload = true, .draft = ladderChart},
            {.name = "roofline", .title = Tr::tr("Roofline"), .draft = rooflineChart},
            {.name = "energy", .title = Tr::tr("Work per joule"), .showsOneWorkload = true, .draft = energyChart},
            {.name = "scaling", .title = Tr::tr("Scaling"), .draft = scalingChart},
            {.name = "history",
             .title = Tr::tr("Over time"),
             .showsOneWorkload = true,
             .needsOtherRuns = true,
             .draft = historyChart}};
}

Result<ChartKind> ChartKind::named(const QString &name)
{
    QStringList names;
    for (const ChartKind &kind : all()) {
        if (kind.name == name)
            return kind;
        names << kind.name;
    }
    return Error::badArguments(Tr::tr("There is no chart \"%1\". The charts are: %2.").arg(name, names.join(", ")));
}

Chart ChartKind::chartOf(const ChartSource &source) const
{
    if (source.run.results.isEmpty())
        return {.title = title, .plot = {}, .whyEmpty = Tr::tr("A chart needs a verified result.")};
    if (!showsOneWorkload)
        return withFailures(draft(source));
    const QList<Version> candidates = candidatesOf(source);
    for (const Version &problem : candidates) {
        if (Chart chart = draft(narrowedTo(source, problem)); !chart.isEmpty())
            return chart;
    }
    return withFailures(draft(narrowedTo(source, candidates.first())));
}

Result<Version> problemNamed(const BenchRun &run, const QString &words)
{
    std::optional<Version> found;
    QStringList titles;
    for (const Version &problem : run.problems()) {
        titles << problem.workloadTitle();
        const bool isLargest = !found || (problem.doesSameWork(*found) && problem.extent() > found->extent());
        if (isLargest && isNamedBy(problem, words))
            found = problem;
    }
    if (found)
        return *found;
    titles.removeDuplicates();
    return Error::badArguments(Tr::tr("The run has no workload \"%1\". It has: %2.").arg(words, titles.join(", ")));
}

BenchRun partNamed(BenchRun run, const QString &words)
{
    const auto isOther = [&](const Version &version) { return !isNamedBy(version, words); };
    run.results.removeIf(isOther);
    run.skipped.removeIf(isOther);
    return run;
}

} // namespace gpudesk
