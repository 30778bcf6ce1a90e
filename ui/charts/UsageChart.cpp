#include "ui/charts/UsageChart.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// As many as one page holds. A lab has hundreds of people in a year, and the table has them all.
constexpr qsizetype mostUsageBars = 40;

QString toolTipOfUsage(const QString &name, const UsageRow &row)
{
    return name + '\n'
           + Tr::tr("Booked: %1 GPU-hours\nUsed: %2\nIdle: %3\nUnobserved: %4\nWithout a booking: %5")
                 .arg(formatGpuHours(row.booked), formatGpuHours(row.used), formatGpuHours(row.idle()),
                      formatGpuHours(row.unobserved), formatGpuHours(row.unbooked));
}

Bars::Group groupOfUsage(const QString &name, const UsageRow &row)
{
    const QString share = formatUsedShare(row);
    const QString text = share == unknownMark() ? QString() : Tr::tr("%1 used").arg(share);
    Bars::Group group{name,
                      {},
                      {{{Tr::tr("Used"), ink::blue}, row.used, text},
                       {{Tr::tr("Idle"), ink::orange}, row.idle(), {}},
                       {{Tr::tr("Unobserved"), ink::grey, true}, row.unobserved, {}},
                       {{Tr::tr("Unbooked"), ink::purple}, row.unbooked, {}}}};
    for (Bars::Bar &bar : group.bars)
        bar.toolTip = toolTipOfUsage(name, row);
    return group;
}

} // namespace

Chart usageChart(const UsageReport &report, const QString &subject)
{
    const QList<UsageRow> &rows = report.rows();
    const qsizetype leftOut = std::max<qsizetype>(0, rows.size() - mostUsageBars);
    const bool isInTime = report.by() == UsageReport::By::Month || report.by() == UsageReport::By::All;

    Bars bars{Tr::tr("GPU-hours"), Bars::Scale::Stacked, {}};
    for (const UsageRow &row : rows.mid(isInTime ? leftOut : 0, mostUsageBars))
        bars.groups << groupOfUsage(report.nameOf(row), row);

    Chart chart{report.title(), bars, {{joinDotted({subject, report.period()}), Tone::Neutral}}};
    chart.notes.append({Tr::tr("Used, idle and unobserved add up to the booked time."), Tone::Neutral});
    if (leftOut > 0)
        chart.notes.append(
            {Tr::tr("%1 of %2 rows are drawn. The table has them all.").arg(mostUsageBars).arg(rows.size())});
    chart.whyEmpty = Tr::tr("Nothing was booked or used in this period.");
    return chart;
}

} // namespace gpudesk
