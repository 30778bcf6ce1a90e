#include "ui/admin/WatchTiles.h"

#include "core/base/Text.h"
#include "core/oversight/UsageReport.h"

#include <algorithm>

namespace gpudesk {
namespace {

QString wholeHours(double hours)
{
    constexpr double leastWithoutTenths = 10;
    return Tr::tr("%1 h").arg(hours < leastWithoutTenths ? formatGpuHours(hours) : QLocale().toString(hours, 'f', 0));
}

} // namespace

WatchTiles::WatchTiles()
{
    QHBoxLayout *row = makeRow({}, 10);
    // By the length of their notes.
    for (const auto &[tile, share] :
         {std::pair(m_booked, 12), {m_used, 13}, {m_unbooked, 10}, {m_incidents, 9}, {m_bans, 9}})
        row->addWidget(tile, share);
    setLayout(row);
}

void WatchTiles::setRecords(const WatchRecords &records, Instant now)
{
    showIncidents(records);
    showUsage(records.usage);
    showBans(records.bans, now);
}

void WatchTiles::showIncidents(const WatchRecords &records)
{
    const qsizetype ongoing = std::ranges::count(records.incidents, false, &Incident::isOver);
    const QString note =
        records.hasOlderIncidents ? Tr::tr("of at least %1 in this period") : Tr::tr("of %1 in this period");
    m_incidents->set(Tr::tr("Ongoing incidents"), QString::number(ongoing),
                     records.incidents.isEmpty() ? Tr::tr("none in this period") : note.arg(records.incidents.size()));
    m_incidents->setFigureTone(ongoing > 0 ? Tone::Warning : Tone::Good);
}

void WatchTiles::showUsage(const QList<UsageRow> &rows)
{
    const UsageReport report(rows, UsageReport::By::Month);
    const UsageRow &total = report.total();
    m_booked->set(Tr::tr("GPU time booked"), wholeHours(total.booked), report.period());
    m_used->set(Tr::tr("Share used"), formatUsedShare(total),
                Tr::tr("%1 idle, %2 unobserved").arg(wholeHours(total.idle()), wholeHours(total.unobserved)));
    m_unbooked->set(Tr::tr("Work without a booking"), wholeHours(total.unbooked), Tr::tr("also where none is needed"));
}

void WatchTiles::showBans(const QList<Ban> &bans, Instant now)
{
    QStringList banned;
    for (const Ban &ban : bans) {
        if (ban.period.contains(now))
            banned << ban.user;
    }
    m_bans->set(Tr::tr("Bans in force"), QString::number(banned.size()), printable(banned.join(", ")));
}

} // namespace gpudesk
