#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/Comparison.h"
#include "ui/charts/Drafts.h"
#include "ui/charts/Figures.h"
#include "ui/charts/Gaps.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// From this many workloads on, a reader looks for the winners, and not for a name.
constexpr qsizetype leastForRanking = 6;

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

Lane laneOf(const QString &backend)
{
    return backend == "cuda" ? makeLane("CUDA", ink::blue, ink::sky) : makeLane("OpenCL", ink::vermilion, 0xf0b445);
}

Lane ownLane()
{
    return {{Tr::tr("Your kernel"), ink::green}, {Tr::tr("Yours with transfers"), 0x8fd9bf}};
}

Lane overviewLane()
{
    return {{Tr::tr("Kernel only"), ink::blue}, {Tr::tr("With transfers"), ink::orange}};
}

QString nameOnChart(const BenchResult &result)
{
    const QString name = result.variant == "tuned" ? result.backendTitle() : result.implementationTitle();
    return result.disturbance.isEmpty() ? name : Tr::tr("%1 (disturbed)").arg(name);
}

/// From the slow quartile of one against the fast quartile of the other, to the reverse.
std::optional<Spread> spreadOfSpeedup(const BenchResult &baseline, const BenchResult &result, Timing timing)
{
    const std::optional<Spread> cpu = spreadOfTime(baseline);
    const std::optional<Spread> device = spreadOfTime(result, timing);
    if (!cpu || !device)
        return std::nullopt;
    return Spread{cpu->low / device->high, cpu->high / device->low};
}

/// The MATLAB trial starts with the inputs on the device, so its second bar adds only the way back.
QList<Bars::Bar> pairOf(const BenchRun &run, const Comparison::Entry &entry, Lane lane)
{
    const BenchResult &result = entry.result;
    if (!entry.speedup.kernelOnly)
        return {};

    const bool isTrial = run.preset == "matlab";
    if (isTrial)
        lane.withTransfers.title = Tr::tr("%1 with gather").arg(result.backendTitle());
    const std::optional<double> whole = isTrial ? entry.speedup.withResult : entry.speedup.withTransfers;
    const BenchResult &baseline = *run.baselineFor(result);
    const auto speedupBar = [&](const Bars::Series &series, double speedup, const QString &what) {
        Bars::Bar bar = barOf(result, series, speedup, formatTimes(speedup) + "  " + what);
        bar.toolTip +=
            '\n' + Tr::tr("Against %1: %2").arg(baseline.implementationTitle(), formatSeconds(baseline.medianSeconds));
        if (!baseline.disturbance.isEmpty()) {
            bar.toolTip += '\n' + Tr::tr("Disturbed: %1").arg(baseline.disturbance);
            bar.isDisturbed = true;
        }
        return bar;
    };
    QList<Bars::Bar> bars{speedupBar(lane.kernelOnly, *entry.speedup.kernelOnly, nameOnChart(result))};
    bars.last().spread = spreadOfSpeedup(baseline, result, Timing::KernelOnly);
    if (whole) {
        bars << speedupBar(lane.withTransfers, *whole,
                           isTrial ? Tr::tr("with the result back") : Tr::tr("with transfers"));
        bars.last().tone = Tone::Neutral;
        bars.last().spread = spreadOfSpeedup(baseline, result, isTrial ? Timing::WithResult : Timing::WithTransfers);
    }
    return bars;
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
        if (group.bars.size() > 1) // The legend names its one colour, and a long list reads better without the words.
            group.bars.last().text = formatTimes(group.bars.last().value);
        greatest[group.title] = std::max(greatest.value(group.title), *best.speedup.kernelOnly);
    }
    std::ranges::stable_sort(groups, std::greater(), [&](const Bars::Group &group) { return greatest[group.title]; });
    return groups;
}

/// Whether the overview would leave none of `groups` out, and be easier to read.
bool isBetterRanked(const QList<Bars::Group> &groups, const QList<Comparison> &largest)
{
    return groups.size() == largest.size() && groups.size() >= leastForRanking
           && std::ranges::all_of(largest, [](const Comparison &each) { return each.entries.size() == 1; });
}

Bars speedupBars(const BenchRun &run, const QList<Comparison> &comparisons)
{
    Bars bars{Tr::tr("Times as fast as the best CPU version (log scale)"), Bars::Scale::Speedup,
              detailedGroups(run, comparisons)};
    const bool needsDetail = run.preset == "matlab" || std::ranges::any_of(run.results, &BenchResult::isOwn);
    const QList<Comparison> largest = largestOf(comparisons);
    if (bars.groups.size() > mostDetailedGroups)
        bars.groups = detailedGroups(run, largest);
    if (!needsDetail && (bars.groups.size() > mostDetailedGroups || isBetterRanked(bars.groups, largest))) {
        bars.groups = overviewGroups(run, largest);
        bars.axisTitle = Tr::tr("Times as fast as the best CPU version, for the best single device (log scale)");
    }
    return bars;
}

Bars::Group rateGroup(const BenchRun &run, const Version &problem, const QHash<QString, double> &highestRates)
{
    Bars::Group group = groupFor(run, problem);
    const auto addFastest = [&](const Bars::Series &series, const std::function<bool(const Version &)> &qualifies) {
        const BenchResult *result = run.fastestWhere(problem, qualifies);
        if (!result || !result->rate)
            return;
        const double share = 100 * *result->rate / highestRates.value(result->unit);
        group.bars << barOf(*result, series, share, result->rateTitle() + "  " + nameOnChart(*result));
        group.bars.last().spread = spreadOfSpeed(*result, share);
    };
    for (const QString backend : {"cpu", "cuda", "opencl"}) {
        addFastest({spelled(backend), backend == "cpu" ? ink::grey : laneOf(backend).kernelOnly.color},
                   [&](const Version &version) {
                       return version.backend == backend && version.isOnOneDevice() && !version.isOwn();
                   });
    }
    addFastest(ownLane().kernelOnly, &Version::isOwn);
    return group;
}

Bars rateBars(const BenchRun &run)
{
    QHash<QString, double> highestRates;
    for (const BenchResult &result : run.results)
        highestRates[result.unit] = std::max(highestRates.value(result.unit), result.rate.value_or(0));

    Bars bars{Tr::tr("Share of the highest rate in the same unit"), Bars::Scale::Percent, {}};
    const QList<Version> problems = run.problems();
    for (const Version &problem : problems.size() <= mostDetailedGroups ? problems : largestProblems(run)) {
        if (const Bars::Group group = rateGroup(run, problem, highestRates); !group.bars.isEmpty())
            bars.groups << group;
    }
    return bars;
}

/// Under the bars of its problem, or for work that has no bars at any size, in a group of its own.
void addGap(QList<Bars::Group> &groups, const BenchRun &run, const Gap &gap)
{
    const Version &version = gap.version;
    Bars::Group own = groupFor(run, version);
    own.bars << gap.asBar(version.isOwn() ? version.variantTitle()
                                          : nameOfDevice(run, version) + ", " + version.variantTitle());
    const auto isOfWork = [&](const Bars::Group &group) { return group.title == own.title; };
    const auto isOfProblem = [&](const Bars::Group &group) {
        return isOfWork(group) && (group.subtitle + ", ").startsWith(own.subtitle + ", ");
    };
    if (const auto group = std::ranges::find_if(groups, isOfProblem); group != groups.end())
        group->bars += own.bars;
    else if (std::ranges::none_of(groups, isOfWork))
        groups << own;
}

} // namespace

Chart speedupChart(const ChartSource &source)
{
    const BenchRun &run = source.run;
    const QList<Comparison> comparisons = compareWithCpu(run);
    Bars bars = comparisons.isEmpty() ? rateBars(run) : speedupBars(run, comparisons);
    const QList<Gap> gaps = Gap::allIn(run, [](const Version &version) { return !version.isForTeaching(); });
    for (const Gap &gap : gaps) {
        if (gap.isTelling() && !gap.version.workload.isEmpty() && !bars.groups.isEmpty())
            addGap(bars.groups, run, gap);
    }
    return {comparisons.isEmpty() ? Tr::tr("Rates") : Tr::tr("Speedup over the CPU"), bars, captionsOf(run),
            notesOn(run, gaps), Tr::tr("A chart needs a verified result.")};
}

} // namespace gpudesk
