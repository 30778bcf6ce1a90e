#pragma once

#include "core/bench/BenchRun.h"
#include "ui/charts/Chart.h"

/// How a run's results become bars and points, in the same way in every chart.
namespace gpudesk {

/// With four bars each, this many groups fill two small screens. A sweep of one workload in both precisions is within
/// it.
constexpr qsizetype mostDetailedGroups = 14;

/// Of each kind of work, only its largest size.
QList<Version> largestProblems(const BenchRun &run);
/// Each single device's fastest version, the CPU's too, but never one that is for teaching or the user's own.
QList<BenchResult> bestOfEachDevice(const BenchRun &run, const Version &problem);

/// What a time covers besides the kernel.
enum class Timing { KernelOnly, WithResult, WithTransfers };

/// The quartiles of the result's times. An older run has them for the kernel only.
std::optional<Spread> spreadOfTime(const BenchResult &result, Timing timing = Timing::KernelOnly);
/// The quartiles of the joules of one run, which an older run lacks too.
std::optional<Spread> spreadOfEnergy(const BenchResult &result);
/// Of a figure that is `value` at the median, and the greater the shorter the time: a rate or a speedup.
std::optional<Spread> spreadOfSpeed(const BenchResult &result, double value);

/// `headline`, then what the result is, its figures, and what disturbed it.
QString toolTipOf(const BenchResult &result, const QString &headline = {});
Bars::Bar barOf(const BenchResult &result, const Bars::Series &series, double value, const QString &text);
Lines::Point pointOf(const BenchResult &result, double x, double y);
/// With no bars yet.
Bars::Group groupFor(const BenchRun &run, const Version &problem);

/// The series that has this title, which is added in `color` if there is none. A colour that is taken is replaced.
Lines::Series &seriesTitled(Lines &lines, const QString &title, const QColor &color,
                            Lines::Series::Style style = Lines::Series::Style::Solid);
/// That of its back end, or of the user's own kernel.
QColor inkOf(const Version &version);
/// "CUDA", or where the run has several devices of that back end, "CUDA, cuda:1".
QString nameOfDevice(const BenchRun &run, const Version &version);

} // namespace gpudesk
