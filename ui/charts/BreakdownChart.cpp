#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "ui/charts/Drafts.h"
#include "ui/charts/Figures.h"
#include "ui/charts/Gaps.h"

#include <algorithm>
#include <iterator>

namespace gpudesk {
namespace {

/// The transfers are differences of medians, which noise can put in the wrong order where a transfer is tiny.
QList<Bars::Bar> stagesOf(const BenchResult &result)
{
    const double kernel = *result.medianSeconds;
    const double whole = std::max(kernel, *result.medianWithTransfersSeconds);
    const double back = std::clamp(*result.medianWithResultSeconds, kernel, whole) - kernel;
    const double up = std::max(0.0, whole - kernel - back);
    const auto percentOf = [whole](double seconds) { return 100 * seconds / whole; };
    const auto stage = [&](const Bars::Series &series, double seconds, const QString &sign) {
        return barOf(result, series, percentOf(seconds), sign + formatSeconds(seconds));
    };
    QList<Bars::Bar> bars{stage({Tr::tr("Inputs up"), ink::orange}, up, {}),
                          stage({Tr::tr("Kernel"), ink::blue}, kernel, " + "),
                          stage({Tr::tr("Result back"), ink::purple}, back, " + ")};
    if (const std::optional<Spread> time = spreadOfTime(result))
        bars[1].spread = {percentOf(time->low), percentOf(time->high)};
    const QString shares = Tr::tr("Up %1, kernel %2, back %3")
                               .arg(formatReading(percentOf(up), "%"), formatReading(percentOf(kernel), "%"),
                                    formatReading(percentOf(back), "%"));
    for (Bars::Bar &bar : bars)
        bar.toolTip = toolTipOf(result, shares);
    return bars;
}

enum class Devices { Each, Fastest };

QList<Bars::Group> breakdownGroups(const BenchRun &run, const QList<Version> &problems, Devices devices)
{
    QList<Bars::Group> groups;
    for (const Version &problem : problems) {
        QList<BenchResult> results = bestOfEachDevice(run, problem);
        std::ranges::copy_if(run.results, std::back_inserter(results), [&](const BenchResult &result) {
            return result.isOwn() && result.solvesSameProblem(problem);
        });
        results.removeIf([](const BenchResult &result) {
            return !(result.medianSeconds > 0.0 && result.medianWithResultSeconds && result.medianWithTransfersSeconds);
        });
        if (devices == Devices::Fastest && !results.isEmpty())
            results = {std::ranges::min(results, {}, &BenchResult::medianWithTransfersSeconds)};
        for (const BenchResult &result : std::as_const(results)) {
            Bars::Group &group = groups.emplaceBack(groupFor(run, problem));
            group.subtitle = joinDotted({group.subtitle, nameOfDevice(run, result), result.kernelFile});
            group.bars = stagesOf(result);
        }
    }
    return groups;
}

} // namespace

Chart breakdownChart(const ChartSource &source)
{
    const BenchRun &run = source.run;
    Bars bars{Tr::tr("Share of the time with transfers"), Bars::Scale::Shares,
              breakdownGroups(run, run.problems(), Devices::Each)};
    if (bars.groups.size() > mostDetailedGroups)
        bars.groups = breakdownGroups(run, largestProblems(run), Devices::Each);
    if (bars.groups.size() > mostDetailedGroups) {
        bars.groups = breakdownGroups(run, largestProblems(run), Devices::Fastest);
        std::ranges::stable_sort(bars.groups, std::greater(),
                                 [](const Bars::Group &group) { return group.bars[1].value; });
    }
    const auto matters = [](const Version &version) { return version.backend != "cpu" && !version.isForTeaching(); };
    return {Tr::tr("Where the time goes"), bars, deviceCaptionsOf(run), notesOn(run, Gap::allIn(run, matters)),
            Tr::tr("This chart needs a kernel that ran on a CUDA or OpenCL device, such as: gpudesk bench matmul")};
}

} // namespace gpudesk
