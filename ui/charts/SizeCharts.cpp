#include "core/base/Numbers.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/Findings.h"
#include "ui/charts/Drafts.h"
#include "ui/charts/Figures.h"
#include "ui/charts/Gaps.h"

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

/// What is drawn of a result that took `seconds`: with transfers, that is more than its median.
using Measure = double (*)(const BenchResult &result, double seconds);

double rateIn(const BenchResult &result, double seconds)
{
    return result.rate.value_or(0) * *result.medianSeconds / seconds;
}

double timeIn(const BenchResult &, double seconds)
{
    return seconds;
}

/// Ascending. Oblong shapes have no place on an axis of sizes.
QList<Version> sizesOf(const BenchRun &run)
{
    QList<Version> problems = run.problems();
    problems.removeIf([](const Version &problem) { return problem.columns > 0; });
    std::ranges::sort(problems, {}, &Version::size);
    return problems;
}

void addBySize(Lines &lines, const QString &name, const BenchResult &result, Measure measure)
{
    const auto pointAt = [&](double seconds, Timing timing) {
        Lines::Point point = pointOf(result, static_cast<double>(result.size), measure(result, seconds));
        if (const std::optional<Spread> time = spreadOfTime(result, timing))
            point.spread = {measure(result, time->low), measure(result, time->high)};
        return point;
    };
    Lines::Series &kernel = seriesTitled(lines, name, inkOf(result));
    kernel.points << pointAt(*result.medianSeconds, Timing::KernelOnly);
    if (result.medianWithTransfersSeconds) {
        const QColor color = kernel.color;
        seriesTitled(lines, Tr::tr("%1 with transfers").arg(name), color, Lines::Series::Style::Dashed).points
            << pointAt(*result.medianWithTransfersSeconds, Timing::WithTransfers);
    }
}

/// With one CUDA card alone, its transfers take the colour that they have in the chart of speedups.
void colorLoneTransfers(Lines &lines)
{
    const auto isDashed = [](const Lines::Series &series) { return series.style == Lines::Series::Style::Dashed; };
    const auto dashed = std::ranges::find_if(lines.series, isDashed);
    if (std::ranges::count_if(lines.series, isDashed) == 1 && dashed->color == ink::blue)
        dashed->color = ink::orange;
}

/// On the CPU's line, which is straight between two sizes on these axes.
std::optional<Lines::Mark> breakEvenMark(const BenchRun &run, const Version &work, Measure measure)
{
    const QList<Comparison> comparisons = compareWithCpu(run);
    const BreakEven breakEven = breakEvenOf(comparisons, work).value_or(BreakEven());
    if (!breakEven.estimate)
        return std::nullopt;
    const auto onCpuAt = [&](qint64 size) {
        Version problem = work;
        problem.size = size;
        problem.columns = 0;
        const BenchResult *baseline = run.baselineFor(problem);
        return measure(*baseline, *baseline->medianSeconds);
    };
    const auto slowerAt = static_cast<double>(*breakEven.slowerAt);
    const double share = std::log(*breakEven.estimate / slowerAt) / std::log(*breakEven.fasterFrom / slowerAt);
    const double before = onCpuAt(*breakEven.slowerAt);
    const qint64 rounded = std::llround(QString::number(*breakEven.estimate, 'g', 2).toDouble());
    return Lines::Mark{*breakEven.estimate, before * std::pow(onCpuAt(*breakEven.fasterFrom) / before, share),
                       Tr::tr("break-even, n ≈ %1").arg(formatNumber(double(rounded))),
                       describeBreakEven(comparisons, work)};
}

/// A cross for each size at which something is missing, named after the gravest.
QList<Lines::Mark> crossesBySize(const QList<Gap> &gaps)
{
    QMap<qint64, Lines::Mark> marks;
    for (const Gap &gap : gaps) {
        if (!gap.isTelling())
            continue;
        const qint64 size = gap.version.size;
        if (marks.contains(size))
            marks[size].toolTip += "\n\n" + gap.toolTip();
        else
            marks[size] = {static_cast<double>(size), std::nullopt, gap.word(), gap.toolTip()};
    }
    return marks.values();
}

Chart chartBySize(const ChartSource &source, const QString &title, const Lines::Axis &y, Measure measure)
{
    const BenchRun &run = source.run;
    const Version &work = *source.problem;
    Chart chart{title.arg(work.workloadTitle()), Lines(), captionsOf(run)};
    chart.whyEmpty = Tr::tr("This chart needs %1 at several sizes. Run it with a sweep: gpudesk bench %2 --sweep")
                         .arg(work.workloadTitle(), work.workload);
    const QList<Version> sizes = sizesOf(run);
    if (sizes.size() < 2)
        return chart;

    Lines lines{{Tr::tr("Size n (log scale)"), Lines::Axis::Scale::Log, Lines::Axis::Unit::Count}, y};
    for (const Version &problem : sizes) {
        for (const BenchResult &result : bestOfEachDevice(run, problem))
            addBySize(lines, nameOfDevice(run, result), result, measure);
        for (const BenchResult &result : run.results) {
            if (result.isOwn() && result.medianSeconds && result.solvesSameProblem(problem))
                addBySize(lines, nameOfDevice(run, result) + ", " + result.variantTitle(), result, measure);
        }
    }
    colorLoneTransfers(lines);
    const QList<Gap> gaps =
        Gap::allIn(run, [](const Version &version) { return !version.isForTeaching() && version.columns == 0; });
    lines.marks = crossesBySize(gaps);
    if (const std::optional<Lines::Mark> mark = breakEvenMark(run, work, measure))
        lines.marks.prepend(*mark);
    chart.plot = lines;
    if (const QString breakEven = describeBreakEven(compareWithCpu(run), work); !breakEven.isEmpty())
        chart.notes.append({breakEven});
    chart.notes += notesOn(run, gaps);
    return chart;
}

} // namespace

Chart rateChart(const ChartSource &source)
{
    const QString axis =
        Tr::tr("%1 of each device's fastest version (log scale)").arg(source.run.results.value(0).unit);
    return chartBySize(source, Tr::tr("%1: rate by size"), {axis, Lines::Axis::Scale::Log}, rateIn);
}

Chart timeChart(const ChartSource &source)
{
    const Lines::Axis axis{Tr::tr("Time of each device's fastest version (log scale)"), Lines::Axis::Scale::Log,
                           Lines::Axis::Unit::Duration};
    return chartBySize(source, Tr::tr("%1: time by size"), axis, timeIn);
}

} // namespace gpudesk
