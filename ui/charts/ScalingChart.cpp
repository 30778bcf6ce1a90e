#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/Findings.h"
#include "ui/charts/Drafts.h"
#include "ui/charts/Figures.h"
#include "ui/charts/Gaps.h"

#include <algorithm>

namespace gpudesk {
namespace {

void addTeam(Lines &lines, const BenchRun &run, const BenchResult &team, double scaling)
{
    const QString title =
        joinDotted({team.workloadTitle(), team.sizeLabel(), team.backendTitle(), run.hostLabel(team.host)});
    Lines::Series &series = seriesTitled(lines, title, ink::at(lines.series.size()));
    if (series.points.isEmpty())
        series.points.append({1, 1, Tr::tr("One device alone")});
    Lines::Point point = pointOf(team, team.deviceCount, scaling);
    point.toolTip = toolTipOf(team, describeScaling(run, team));
    point.spread = spreadOfSpeed(team, scaling);
    series.points << point;
}

} // namespace

Chart scalingChart(const ChartSource &source)
{
    const BenchRun &run = source.run;
    Lines lines{{Tr::tr("Devices at work together"), Lines::Axis::Scale::Linear, Lines::Axis::Unit::Count},
                {Tr::tr("Times as fast as the first device alone, kernel only"), Lines::Axis::Scale::Linear,
                 Lines::Axis::Unit::Times}};
    double mostDevices = 0;
    for (const Version &problem : largestProblems(run)) {
        for (const BenchResult &result : run.results) {
            const auto scaling = result.solvesSameProblem(problem) ? run.scalingOf(result) : std::nullopt;
            if (scaling) {
                addTeam(lines, run, result, *scaling);
                mostDevices = std::max<double>(mostDevices, result.deviceCount);
            }
        }
    }
    if (!lines.series.isEmpty()) {
        lines.series.append(
            {Tr::tr("Perfect scaling"), ink::grey, Lines::Series::Style::Guide, {{1, 1}, {mostDevices, mostDevices}}});
    }
    const QList<Gap> gaps = Gap::allIn(run, [](const Version &version) { return !version.isOnOneDevice(); });
    return {Tr::tr("Scaling over devices"), lines, deviceCaptionsOf(run), notesOn(run, gaps),
            Tr::tr("This chart needs a workload that ran on several devices at once. Choose several cards of one host, "
                   "as in: gpudesk bench matmul --gpus 0,1")};
}

} // namespace gpudesk
