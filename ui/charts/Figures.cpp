#include "ui/charts/Figures.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

std::optional<Spread> reportedQuartiles(const BenchResult &result, const QString &figure)
{
    const Spread spread{result.reported["q1_" + figure].toDouble(), result.reported["q3_" + figure].toDouble()};
    return result.medianSeconds && spread.low > 0 && spread.high > 0 ? std::optional(spread) : std::nullopt;
}

QString describeQuartiles(const Spread &time)
{
    return Tr::tr("Quartiles of the samples: %1 to %2").arg(formatSeconds(time.low), formatSeconds(time.high));
}

} // namespace

QList<Version> largestProblems(const BenchRun &run)
{
    const QList<Version> problems = run.problems();
    QList<Version> largest;
    for (const Version &problem : problems) {
        const auto isLarger = [&](const Version &other) {
            return other.doesSameWork(problem) && other.extent() > problem.extent();
        };
        if (std::ranges::none_of(problems, isLarger))
            largest << problem;
    }
    return largest;
}

QList<BenchResult> bestOfEachDevice(const BenchRun &run, const Version &problem)
{
    QList<BenchResult> best;
    for (const BenchResult &result : run.results) {
        const auto isRival = [&](const Version &other) {
            return other.deviceId == result.deviceId && !other.isForTeaching() && !other.isOwn();
        };
        if (result.solvesSameProblem(problem) && result.isOnOneDevice()
            && run.fastestWhere(problem, isRival) == &result)
            best << result;
    }
    return best;
}

std::optional<Spread> spreadOfTime(const BenchResult &result, Timing timing)
{
    if (timing == Timing::KernelOnly)
        return reportedQuartiles(result, "s");
    return reportedQuartiles(result, timing == Timing::WithResult ? "with_result_s" : "with_transfers_s");
}

std::optional<Spread> spreadOfEnergy(const BenchResult &result)
{
    return reportedQuartiles(result, "energy_j");
}

std::optional<Spread> spreadOfSpeed(const BenchResult &result, double value)
{
    const std::optional<Spread> time = spreadOfTime(result);
    if (!time)
        return std::nullopt;
    return Spread{value * *result.medianSeconds / time->high, value * *result.medianSeconds / time->low};
}

QString toolTipOf(const BenchResult &result, const QString &headline)
{
    QStringList lines{headline, result.title(), joinDotted({result.device, result.deviceLabel(), result.host}),
                      Tr::tr("Median %1, %2").arg(formatSeconds(result.medianSeconds), result.rateTitle())};
    if (const std::optional<Spread> time = spreadOfTime(result))
        lines << describeQuartiles(*time);
    if (result.medianWithTransfersSeconds)
        lines << Tr::tr("With transfers: %1").arg(formatSeconds(result.medianWithTransfersSeconds));
    if (const std::optional<Spread> time = spreadOfTime(result, Timing::WithTransfers))
        lines << describeQuartiles(*time);
    if (!result.disturbance.isEmpty())
        lines << Tr::tr("Disturbed: %1").arg(result.disturbance);
    return lines.join('\n').trimmed();
}

Bars::Bar barOf(const BenchResult &result, const Bars::Series &series, double value, const QString &text)
{
    return {.series = series,
            .value = value,
            .text = text,
            .toolTip = toolTipOf(result, text.simplified()),
            .isDisturbed = !result.disturbance.isEmpty()};
}

Lines::Point pointOf(const BenchResult &result, double x, double y)
{
    return {.x = x, .y = y, .toolTip = toolTipOf(result), .isDisturbed = !result.disturbance.isEmpty()};
}

Bars::Group groupFor(const BenchRun &run, const Version &problem)
{
    return {problem.workloadTitle(), joinDotted({problem.sizeLabel(), run.hostLabel(problem.host)}), {}, problem};
}

Lines::Series &seriesTitled(Lines &lines, const QString &title, const QColor &color, Lines::Series::Style style)
{
    const auto known = std::ranges::find(lines.series, title, &Lines::Series::title);
    if (known != lines.series.end())
        return *known;
    const auto isTaken = [&](const QColor &wanted) {
        return std::ranges::any_of(
            lines.series, [&](const Lines::Series &series) { return series.color == wanted && series.style == style; });
    };
    QColor free = color;
    for (qsizetype i = 0; isTaken(free) && i <= lines.series.size(); ++i)
        free = ink::at(i);
    return lines.series.emplaceBack(Lines::Series{title, free, style});
}

QColor inkOf(const Version &version)
{
    if (version.isOwn())
        return ink::green;
    return version.backend == "cpu" ? ink::grey : version.backend == "cuda" ? ink::blue : ink::vermilion;
}

QString nameOfDevice(const BenchRun &run, const Version &version)
{
    const bool hasSibling = std::ranges::any_of(run.results, [&](const Version &other) {
        return other.backend == version.backend && other.host == version.host && other.deviceId != version.deviceId;
    });
    return hasSibling ? version.backendTitle() + ", " + version.deviceLabel() : version.backendTitle();
}

} // namespace gpudesk
