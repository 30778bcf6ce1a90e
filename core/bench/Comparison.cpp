#include "core/bench/Comparison.h"

#include "core/base/Text.h"

#include <QMap>

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

void keepFastestOfDevice(QList<Comparison::Entry> &entries, const Comparison::Entry &entry)
{
    const auto rival = std::ranges::find_if(
        entries, [&](const Comparison::Entry &other) { return other.result.deviceId == entry.result.deviceId; });
    if (rival == entries.end())
        entries << entry;
    else if (entry.result.medianSeconds < rival->result.medianSeconds)
        *rival = entry;
}

} // namespace

Comparison::Entry Comparison::best(std::optional<double> Speedup::*measure) const
{
    Entry found;
    for (const Entry &entry : entries) {
        if (entry.result.deviceCount == 1 && entry.speedup.*measure > found.speedup.*measure)
            found = entry;
    }
    return found;
}

QList<Comparison> compareWithCpu(const BenchRun &run)
{
    QList<Comparison> comparisons;
    for (const Version &problem : run.problems()) {
        const BenchResult *baseline = run.baselineFor(problem);
        if (!baseline)
            continue;
        Comparison comparison{problem, *baseline, {}, {}};
        for (const BenchResult &result : run.results) {
            if (!result.solvesSameProblem(problem) || result.backend == "cpu")
                continue;
            if (result.isOwn())
                comparison.own.append({result, run.speedupOf(result)});
            else if (result.medianSeconds && !result.isForTeaching())
                keepFastestOfDevice(comparison.entries, {result, run.speedupOf(result)});
        }
        if (!comparison.entries.isEmpty() || !comparison.own.isEmpty())
            comparisons << comparison;
    }
    return comparisons;
}

Comparison comparisonOf(const QList<Comparison> &comparisons, const Version &problem)
{
    const auto found = std::ranges::find_if(
        comparisons, [&](const Comparison &comparison) { return comparison.problem.solvesSameProblem(problem); });
    return found == comparisons.end() ? Comparison() : *found;
}

QList<Comparison> largestOf(const QList<Comparison> &comparisons)
{
    QList<Comparison> largest;
    for (const Comparison &comparison : comparisons) {
        const auto known = std::ranges::find_if(
            largest, [&](const Comparison &other) { return other.problem.doesSameWork(comparison.problem); });
        if (known == largest.end())
            largest << comparison;
        else if (comparison.problem.extent() > known->problem.extent())
            *known = comparison;
    }
    return largest;
}

Version mostTelling(const QList<Comparison> &comparisons, const QList<Version> &problems)
{
    std::pair<bool, std::optional<double>> greatest;
    Version found = problems.first();
    for (const Comparison &comparison : largestOf(comparisons)) {
        const std::pair merit(comparison.problem.workload == "matmul",
                              comparison.best(&Speedup::withTransfers).speedup.withTransfers);
        const auto isIt = [&](const Version &problem) { return problem.solvesSameProblem(comparison.problem); };
        if (merit.second && merit > greatest && std::ranges::any_of(problems, isIt)) {
            greatest = merit;
            found = comparison.problem;
        }
    }
    return found;
}

std::optional<BreakEven> breakEvenOf(const QList<Comparison> &comparisons, const Version &work)
{
    QMap<qint64, double> speedups;
    for (const Comparison &comparison : comparisons) {
        if (!comparison.problem.doesSameWork(work) || comparison.problem.columns > 0)
            continue;
        if (const std::optional<double> speedup = comparison.best(&Speedup::withTransfers).speedup.withTransfers)
            speedups.insert(comparison.problem.size, *speedup);
    }
    if (speedups.size() < 2)
        return std::nullopt;

    BreakEven breakEven;
    for (const auto &[size, speedup] : speedups.asKeyValueRange()) {
        if (speedup <= 1)
            breakEven = {size, std::nullopt};
        else if (!breakEven.fasterFrom)
            breakEven.fasterFrom = size;
    }
    if (breakEven.slowerAt && breakEven.fasterFrom) {
        const double before = speedups[*breakEven.slowerAt];
        const double share = std::log(before) / std::log(before / speedups[*breakEven.fasterFrom]);
        const auto slowerAt = static_cast<double>(*breakEven.slowerAt);
        breakEven.estimate = slowerAt * std::pow(*breakEven.fasterFrom / slowerAt, share);
    }
    return breakEven;
}

QString formatTimes(std::optional<double> factor)
{
    return factor ? formatFigure(*factor) + "×" : unknownMark();
}

} // namespace gpudesk
