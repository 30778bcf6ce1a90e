#include "ui/charts/AmdahlChart.h"

#include "core/base/Tr.h"
#include "ui/charts/RunCharts.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// Every percent, and every tenth of the last, where the curves are steep.
QList<double> sharesToDraw()
{
    QList<double> shares;
    for (int permille = 0; permille <= 1000; permille += permille < 990 ? 10 : 1)
        shares << permille / 1000.0;
    return shares;
}

Lines::Point pointOfLaw(double share, double gain)
{
    return {100 * share, gain, formatShare(share) + ": " + formatTimes(gain)};
}

} // namespace

Chart amdahlChart(const Amdahl &law, const BenchRun &run)
{
    using Style = Lines::Series::Style;
    Lines::Series gains{Tr::tr("With a kernel %1 as fast").arg(formatTimes(law.speedup)), ink::blue, Style::Curve};
    Lines::Series ceilings{Tr::tr("Ceiling: a kernel that takes no time"), ink::grey, Style::Guide};
    // The ceiling has no end. It is drawn until it stands clear above the curve.
    const double highest = 2 * std::max(law.speedup, 2.0);
    for (const double share : sharesToDraw()) {
        const Amdahl there{law.speedup, share};
        gains.points << pointOfLaw(share, there.gain());
        if (const std::optional<double> ceiling = there.ceiling(); ceiling && *ceiling <= highest)
            ceilings.points << pointOfLaw(share, *ceiling);
    }

    using Axis = Lines::Axis;
    const Lines::Point chosen = pointOfLaw(law.share, law.gain());
    const Lines lines{
        {Tr::tr("Share of the program's time that the kernel covers"), Axis::Scale::Linear, Axis::Unit::Percent},
        {Tr::tr("Speedup of the whole program"), Axis::Scale::Log, Axis::Unit::Times},
        {gains, ceilings},
        {{chosen.x, chosen.y, chosen.toolTip, law.describe()}}};
    return {Tr::tr("Amdahl's law: %1").arg(law.source), lines, captionsOf(run) << Chart::Caption{law.describe()}};
}

} // namespace gpudesk
