#include "ui/admin/WatchRecords.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// The ongoing ones are asked for by themselves, since the newest few hundred may all have begun later.
Reply<WatchRecords> readIncidents(Oversight &oversight, const IncidentQuery &query)
{
    IncidentQuery ongoing = query;
    ongoing.onlyOpen = true;
    return whenAll<QList<Incident>>(&oversight, {oversight.incidents(ongoing), oversight.incidents(query)})
        .andThen(&oversight, [limit = query.limit](const QList<QList<Incident>> &lists) -> Result<WatchRecords> {
            WatchRecords records{.incidents = lists[0], .hasOlderIncidents = lists[1].size() >= limit};
            for (const Incident &incident : lists[1]) {
                if (std::ranges::find(lists[0], incident.id, &Incident::id) == lists[0].end())
                    records.incidents << incident;
            }
            return records;
        });
}

QList<Ban> bansWithin(QList<Ban> bans, const QString &user, const Interval &period, Instant now)
{
    bans.removeIf([&](const Ban &ban) {
        return (!user.isEmpty() && ban.user != user) || ban.period.start >= period.end || ban.period.end < period.start;
    });
    std::stable_partition(bans.begin(), bans.end(), [now](const Ban &ban) { return ban.period.contains(now); });
    return bans;
}

} // namespace

Interval WatchFilter::period(const QTimeZone &zone) const
{
    return {firstMonth.isValid() ? toInstant(firstMonth.startOfDay(zone)) : Instant::min(),
            lastMonth.isValid() ? toInstant(lastMonth.addMonths(1).startOfDay(zone)) : Instant::max()};
}

Reply<WatchRecords> WatchRecords::read(Oversight &oversight, const WatchFilter &filter, const QTimeZone &zone,
                                       Instant now)
{
    const Interval period = filter.period(zone);
    const Reply<QList<UsageRow>> pendingUsage =
        oversight.usage({filter.user, filter.host, filter.firstMonth, filter.lastMonth});
    const Reply<QList<Ban>> pendingBans = oversight.bans();
    QObject *receiver = &oversight;
    return readIncidents(oversight, {filter.user, filter.host, period})
        .andThen(receiver,
                 [=](const WatchRecords &known) {
                     return pendingUsage.andThen(
                         receiver, [known](const QList<UsageRow> &rows) -> Result<WatchRecords> {
                             return WatchRecords{known.incidents, rows, {}, known.hasOlderIncidents};
                         });
                 })
        .andThen(receiver, [=](const WatchRecords &known) {
            return pendingBans.andThen(receiver, [=](const QList<Ban> &all) -> Result<WatchRecords> {
                return WatchRecords{known.incidents, known.usage, bansWithin(all, filter.user, period, now),
                                    known.hasOlderIncidents};
            });
        });
}

} // namespace gpudesk
