#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/Comparison.h"
#include "ui/charts/Drafts.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// With four bars each, this many groups fill two small screens. A sweep of one workload in both precisions is within
/// it.
constexpr qsizetype mostDetailedGroups = 14;

/// A series for the kernel alone, and a paler one with the transfers.
struct Lane
{
    Bars::Series kernelOnly;
    Bars::Series withTransfers;
};

Lane makeLane(const QString &name, const QColor &strong, const QColor &pale)
{
    return {{Tr::tr("%1 kernel only").arg(name), strong}, {Tr::tr("%1 with transfers").arg(name), pale}};
}

/// From Okabe and Ito's palette, which stays apart under every common colour blindness, and in grey.
Lane laneOf(const QString &backend)
{
    return backend == "cuda" ? makeLane("CUDA", 0x0072b2, 0x56b4e9) : makeLane("OpenCL", 0xd55e00, 0xf0b445);
}

Lane ownLane()
{
    return {{Tr::tr("Your kernel"), 0x009e73}, {Tr::tr("Yours with transfers"), 0x8fd9bf}};
}

Lane overviewLane()
{
    return {{Tr::tr("Kernel only"), 0x0072b2}, {Tr::tr("With transfers"), 0xe69f00}};
}

QString nameOnChart(const BenchResult &result)
{
    const QString name = result.variant == "tuned" ? result.backendTitle() : result.implementationTitle();
    return result.disturbance.isEmpty() ? name : Tr::tr("%1 (disturbed)").arg(name);
}

/// The MATLAB trial starts with the inputs on the device, so its second bar adds only the way back.
QList<Bars::Bar> pairOf(const BenchRun &run, const Comparison::Entry &entry, Lane lane)
{
    const BenchResult &result = entry.result;
    if (!result.verified)
        return {{lane.kernelOnly, std::nullopt, Tr::tr("WRONG ANSWER  %1").arg(result.variantTitle()), Tone::Bad}};

    const bool isTrial = run.preset == "matlab";
    if (isTrial)
        lane.withTransfers.title = Tr::tr("%1 with gather").arg(result.backendTitle());
    const std::optional<double> whole = isTrial ? entry.speedup.withResult : entry.speedup.withTransfers;
    QList<Bars::Bar> bars{{lane.kernelOnly, entry.speedup.kernelOnly,
                           formatTimes(entry.speedup.kernelOnly) + "  " + nameOnChart(result)}};
    if (whole) {
        const QString what = isTrial ? Tr::tr("with the result back") : Tr::tr("with transfers");
        bars.append({lane.withTransfers, whole, formatTimes(whole) + "  " + what, Tone::Neutral});
    }
    return bars;
}

Bars::Group groupFor(const BenchRun &run, const Version &problem)
{
    return {problem.workloadTitle(), joinDotted({problem.sizeLabel(), run.hostLabel(problem.host)}), {}};
}

/// A group for each GPU: a card's CUDA and OpenCL devices come in the same place among those of their back ends.
QList<Bars::Group> detailedGroups(const BenchRun &run, const Comparison &comparison)
{
    QList<Bars::Group> groups;
    QList<QStringList> devicesOfGroups;
    QHash<QString, QStringList> devicesOfBackends;
    for (const Comparison::Entry &entry : comparison.entries + comparison.own) {
        const BenchResult &result = entry.result;
        QStringList &devices = devicesOfBackends[result.backend];
        if (!devices.contains(result.deviceId))
            devices << result.deviceId;
        const qsizetype place = devices.indexOf(result.deviceId);
        if (place == groups.size()) {
            groups << groupFor(run, comparison.problem);
            devicesOfGroups.emplaceBack();
        }
        groups[place].bars += pairOf(run, entry, result.isOwn() ? ownLane() : laneOf(result.backend));
        if (!devicesOfGroups[place].contains(result.deviceLabel()))
            devicesOfGroups[place] << result.deviceLabel();
    }
    for (qsizetype i = 0; groups.size() > 1 && i < groups.size(); ++i)
        groups[i].subtitle += ", " + devicesOfGroups[i].join(", ");
    return groups;
}

QList<Bars::Group> detailedGroups(const BenchRun &run, const QList<Comparison> &comparisons)
{
    QList<Bars::Group> groups;
    for (const Comparison &comparison : comparisons)
        groups += detailedGroups(run, comparison);
    return groups;
}

QList<Bars::Group> overviewGroups(const BenchRun &run, const QList<Comparison> &comparisons)
{
    QList<Bars::Group> groups;
    QHash<QString, double> greatest; // By title, so that the hosts of one workload stay together.
    for (const Comparison &comparison : comparisons) {
        const Comparison::Entry best = comparison.best(&Speedup::kernelOnly);
        if (!best.speedup.kernelOnly)
            continue;
        Bars::Group &group = groups.emplaceBack(groupFor(run, comparison.problem));
        group.bars = pairOf(run, best, overviewLane());
        greatest[group.title] = std::max(greatest.value(group.title), *best.speedup.kernelOnly);
    }
    std::ranges::stable_sort(groups, std::greater(), [&](const Bars::Group &group) { return greatest[group.title]; });
    return groups;
}

Bars speedupBars(const BenchRun &run, const QList<Comparison> &comparisons)
{
    Bars bars{Tr::tr("Times as fast as the best CPU version (log scale)"), Bars::Scale::Speedup,
              detailedGroups(run, comparisons)};
    const bool needsDetail = run.preset == "matlab" || std::ranges::any_of(run.results, &BenchResult::isOwn);
    if (bars.groups.size() > mostDetailedGroups)
        bars.groups = detailedGroups(run, largestOf(comparisons));
    if (bars.groups.size() > mostDetailedGroups && !needsDetail) {
        bars.groups = overviewGroups(run, largestOf(comparisons));
        bars.axisTitle = Tr::tr("Times as fast as the best CPU version, for the best single device (log scale)");
    }
    return bars;
}

Bars::Group rateGroup(const BenchRun &run, const Version &problem, const QHash<QString, double> &highestRates)
{
    Bars::Group group = groupFor(run, problem);
    const auto addBar = [&](const BenchResult &result, const Bars::Series &series) {
        if (result.rate) {
            group.bars.append({series, 100 * *result.rate / highestRates.value(result.unit),
                               result.rateTitle() + "  " + nameOnChart(result)});
        }
    };
    for (const QString backend : {"cpu", "cuda", "opencl"}) {
        const auto isOurs = [&](const Version &version) {
            return version.backend == backend && version.isOnOneDevice() && !version.isOwn();
        };
        if (const BenchResult *fastest = run.fastestWhere(problem, isOurs))
            addBar(*fastest,
                   {spelled(backend), backend == "cpu" ? QColor(0x8a93a5) : laneOf(backend).kernelOnly.color});
    }
    const auto own = std::ranges::find_if(
        run.results, [&](const BenchResult &result) { return result.isOwn() && result.solvesSameProblem(problem); });
    if (own != run.results.end() && own->verified)
        addBar(*own, ownLane().kernelOnly);
    else if (own != run.results.end())
        group.bars += pairOf(run, {*own, {}}, ownLane());
    return group;
}

Bars rateBars(const BenchRun &run)
{
    QHash<QString, double> highestRates;
    for (const BenchResult &result : run.results)
        highestRates[result.unit] = std::max(highestRates.value(result.unit), result.rate.value_or(0));

    Bars bars{Tr::tr("Share of the highest rate in the same unit"), Bars::Scale::Percent, {}};
    const QList<Version> problems = run.problems();
    for (const Version &problem : problems) {
        const auto isLarger = [&](const Version &other) {
            return other.doesSameWork(problem) && other.extent() > problem.extent();
        };
        const Bars::Group group = rateGroup(run, problem, highestRates);
        if (!group.bars.isEmpty()
            && (problems.size() <= mostDetailedGroups || std::ranges::none_of(problems, isLarger)))
            bars.groups << group;
    }
    return bars;
}

} // namespace

Chart speedupChart(const ChartSource &source)
{
    const QList<Comparison> comparisons = compareWithCpu(source.run);
    Chart chart = comparisons.isEmpty() ? Chart{Tr::tr("Rates"), rateBars(source.run)}
                                        : Chart{Tr::tr("Speedup over the CPU"), speedupBars(source.run, comparisons)};
    chart.whyEmpty = Tr::tr("A chart needs a verified result.");
    return chart;
}

} // namespace gpudesk
