#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "ui/charts/Drafts.h"
#include "ui/charts/Figures.h"
#include "ui/charts/Gaps.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// Those that tried the problem, the oldest first. A rate depends on the size, so other sizes do not count.
QList<BenchRun> runsOver(const ChartSource &source)
{
    const auto isIt = [&](const Version &version) { return version.solvesSameProblem(*source.problem); };
    QList<BenchRun> runs{source.run};
    for (const BenchRun &run : source.otherRuns) {
        if (run.id != source.run.id
            && (std::ranges::any_of(run.results, isIt) || std::ranges::any_of(run.skipped, isIt)))
            runs << run;
    }
    std::ranges::stable_sort(runs, {}, &BenchRun::startedAt);
    return runs;
}

double secondsOnClock(Instant instant, const QTimeZone &zone)
{
    const QDateTime local = toDateTime(instant, zone);
    return static_cast<double>(local.toSecsSinceEpoch() + local.offsetFromUtc());
}

/// A new driver is the usual cause of a step, so it is named. `drivers` has the latest of each series.
void addRun(Lines &lines, const BenchRun &run, const ChartSource &source, QHash<QString, QString> &drivers)
{
    const double when = secondsOnClock(run.startedAt, source.zone);
    const QString date = formatInstant(run.startedAt, source.zone);
    for (const BenchResult &result : bestOfEachDevice(run, *source.problem)) {
        const QString title = QString("%1 (%2)").arg(result.device, result.deviceId);
        Lines::Point point = pointOf(result, when, result.rate.value_or(0));
        point.toolTip = toolTipOf(result, joinDotted({date, run.name}));
        point.spread = spreadOfSpeed(result, point.y);
        const QString driver = result.reported["driver"].toString();
        if (drivers.value(title, driver) != driver && !driver.isEmpty())
            point.label = Tr::tr("driver %1").arg(driver);
        drivers[title] = driver;
        seriesTitled(lines, title, inkOf(result)).points << point;
    }
    const QList<Gap> gaps = Gap::allIn(run, [&](const Version &version) {
        return version.solvesSameProblem(*source.problem) && !version.isForTeaching() && !version.isOwn();
    });
    if (const auto gap = std::ranges::find_if(gaps, &Gap::isTelling); gap != gaps.end())
        lines.marks.append({when, std::nullopt, gap->word(), date + '\n' + gap->toolTip()});
}

} // namespace

Chart historyChart(const ChartSource &source)
{
    const Version &problem = *source.problem;
    Chart chart{Tr::tr("%1 on %2 over time").arg(problem.workloadTitle(), problem.host), Lines()};
    chart.whyEmpty =
        Tr::tr("Only one stored run has %1 at %2 on %3. Run it again, now or from time to time, to see how "
               "the host changes.")
            .arg(problem.workloadTitle(), problem.sizeLabel(), problem.host);
    const QList<BenchRun> runs = runsOver(source);
    if (runs.size() < 2)
        return chart;

    Lines lines{{Tr::tr("Start of the run (%1)").arg(QString::fromUtf8(source.zone.id())), Lines::Axis::Scale::Linear,
                 Lines::Axis::Unit::Date},
                {Tr::tr("%1 of each device's fastest version, kernel only").arg(source.run.results.value(0).unit)}};
    QHash<QString, QString> drivers;
    for (const BenchRun &run : runs)
        addRun(lines, run, source, drivers);
    chart.plot = lines;
    const auto dayOf = [&](const BenchRun &run) {
        return toDateTime(run.startedAt, source.zone).date().toString(Qt::ISODate);
    };
    const QString span = Tr::tr("%1 runs from %2 to %3").arg(runs.size()).arg(dayOf(runs.first()), dayOf(runs.last()));
    chart.captions = {{joinDotted({problem.host, problem.sizeLabel(), span})}};
    return chart;
}

} // namespace gpudesk
