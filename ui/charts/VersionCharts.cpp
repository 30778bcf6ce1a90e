#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/Comparison.h"
#include "ui/charts/Drafts.h"
#include "ui/charts/Figures.h"
#include "ui/charts/Gaps.h"

#include <algorithm>

namespace gpudesk {
namespace {

enum class Rung { Naive, Own, Tuned, Library };

Rung rungOf(const Version &version)
{
    if (version.isForTeaching())
        return Rung::Naive;
    return version.isOwn() ? Rung::Own : version.variant == "tuned" ? Rung::Tuned : Rung::Library;
}

Bars::Series seriesOfRung(const Version &version)
{
    switch (rungOf(version)) {
    case Rung::Naive:
        return {Tr::tr("Naive"), ink::orange};
    case Rung::Own:
        return {Tr::tr("Your kernel"), ink::green};
    case Rung::Tuned:
        return {Tr::tr("Tuned"), ink::blue};
    case Rung::Library:
        break;
    }
    return {Tr::tr("Library"), ink::purple};
}

struct VersionBar
{
    Version version;
    Bars::Bar bar;
};

/// A group for each device, with its versions from naive to library, and those that are missing among them.
QList<Bars::Group> groupsByDevice(const BenchRun &run, QList<VersionBar> bars, const QList<Gap> &gaps)
{
    if (bars.isEmpty())
        return {};
    for (const Gap &gap : gaps)
        bars.append({gap.version, gap.asBar(gap.version.variantTitle())});
    QStringList devices;
    for (const VersionBar &each : std::as_const(bars))
        devices << each.version.deviceId;
    devices.removeDuplicates();
    std::ranges::stable_sort(bars, {}, [](const VersionBar &each) { return rungOf(each.version); });

    QList<Bars::Group> groups(devices.size());
    for (const VersionBar &each : std::as_const(bars)) {
        Bars::Group &group = groups[devices.indexOf(each.version.deviceId)];
        group.title = nameOfDevice(run, each.version);
        group.subtitle = each.version.device;
        group.bars << each.bar;
    }
    return groups;
}

Bars::Bar rungBar(const BenchRun &run, const BenchResult &result)
{
    QString text = result.rateTitle() + "  " + result.variantTitle();
    const BenchResult *naive = run.fastestWhere(
        result, [&](const Version &other) { return other.deviceId == result.deviceId && other.isForTeaching(); });
    if (naive && naive != &result && naive->rate > 0.0)
        text += QString(", %1 %2").arg(formatTimes(*result.rate / *naive->rate), naive->variantTitle());
    Bars::Bar bar = barOf(result, seriesOfRung(result), *result.rate, text);
    bar.spread = spreadOfSpeed(result, *result.rate);
    return bar;
}

Bars::Bar energyBar(const BenchResult &result, double joules, const QString &unit)
{
    const double work = *result.rate * *result.medianSeconds;
    const QString text = Tr::tr("%1 %2  %3, %4 J a run")
                             .arg(formatFigure(work / joules), unit, result.variantTitle(), formatFigure(joules));
    Bars::Bar bar = barOf(result, seriesOfRung(result), work / joules, text);
    if (const std::optional<Spread> energy = spreadOfEnergy(result))
        bar.spread = {work / energy->high, work / energy->low};
    return bar;
}

} // namespace

Chart ladderChart(const ChartSource &source)
{
    const BenchRun &run = source.run;
    const Version &problem = *source.problem;
    QList<VersionBar> rungs;
    for (const BenchResult &result : run.results) {
        if (result.solvesSameProblem(problem) && result.isOnOneDevice() && result.rate)
            rungs.append({result, rungBar(run, result)});
    }
    const QList<Gap> gaps = Gap::allIn(
        run, [&](const Version &version) { return version.solvesSameProblem(problem) && version.isOnOneDevice(); });
    Bars bars{Tr::tr("%1, kernel only, at %2").arg(run.results.value(0).unit, problem.sizeLabel()), Bars::Scale::Linear,
              groupsByDevice(run, rungs, gaps)};
    if (std::ranges::all_of(bars.groups, [](const Bars::Group &group) { return group.bars.size() < 2; }))
        bars.groups.clear();
    return {Tr::tr("%1: from naive to tuned to library").arg(problem.workloadTitle()), bars, deviceCaptionsOf(run),
            notesOn(run, gaps),
            Tr::tr("%1 ran in only one version on each device. Choose a workload that has several, or run one: "
                   "gpudesk bench matmul")
                .arg(problem.workloadTitle())};
}

Chart energyChart(const ChartSource &source)
{
    const BenchRun &run = source.run;
    const Version &problem = *source.problem;
    const QString unit = run.results.value(0).unit.section('/', 0, 0) + "/J";
    QList<VersionBar> metered;
    for (const BenchResult &result : run.results) {
        const double joules = result.reported["energy_j"].toDouble();
        if (result.solvesSameProblem(problem) && result.rate && result.medianSeconds && joules > 0)
            metered.append({result, energyBar(result, joules, unit)});
    }
    const QList<Gap> gaps =
        Gap::allIn(run, [&](const Version &version) { return version.solvesSameProblem(problem) && version.onGpu; });
    const Bars bars{Tr::tr("%1, kernel only, at %2").arg(unit, problem.sizeLabel()), Bars::Scale::Linear,
                    groupsByDevice(run, metered, gaps), Tr::tr("Middle half of the meter's readings")};
    const Chart::Caption method{
        Tr::tr("The energy is the whole card's, over a second of runs. Processors have no meter."), Tone::Neutral};
    return {Tr::tr("%1: work per joule").arg(problem.workloadTitle()), bars, deviceCaptionsOf(run),
            QList{method} + notesOn(run, gaps),
            Tr::tr("This run has no energy readings. They take an NVIDIA card, and a run without --quick: "
                   "gpudesk bench %1")
                .arg(problem.workload)};
}

} // namespace gpudesk
