#include "core/oversight/IncidentText.h"

#include "core/base/Csv.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

QString standingOf(const Ban &ban, Instant now)
{
    if (ban.period.contains(now))
        return Tr::tr("In force");
    return ban.liftedBy.isEmpty() ? Tr::tr("Expired") : Tr::tr("Lifted by %1").arg(ban.liftedBy);
}

} // namespace

QString detailsOf(const Incident &incident)
{
    const bool wasTaken = !incident.holder.isEmpty() && incident.holder != incident.user;
    return joinDotted({wasTaken ? Tr::tr("booked for %1").arg(incident.holder) : QString(),
                       incident.programs.join(", "), incident.wasReleased ? Tr::tr("released") : QString()});
}

Table incidentTable(const QList<Incident> &incidents, const QTimeZone &zone)
{
    using Kind = Table::Column::Kind;
    Table table{Tr::tr("Incidents"),
                {{Tr::tr("State")},
                 {Tr::tr("Since")},
                 {Tr::tr("Lasted"), Kind::Number},
                 {Tr::tr("What")},
                 {Tr::tr("Person")},
                 {Tr::tr("Host")},
                 {Tr::tr("GPUs")},
                 {Tr::tr("Details"), Kind::Note}}};
    for (const Incident &incident : incidents) {
        table.rows.append({{incident.isOver ? Tr::tr("Over") : Tr::tr("Ongoing"),
                            formatDateAndTime(incident.seen.start, zone), formatDuration(incident.seen.length()),
                            kindTitle(incident.kind), incident.user.isEmpty() ? unknownMark() : incident.user,
                            incident.host, formatRanges(incident.gpus), detailsOf(incident)}});
    }
    table.notes << Tr::tr("Times are in %1.").arg(zone.id());
    return table;
}

QJsonObject incidentToJson(const Incident &incident)
{
    return {{"id", incident.id},
            {"kind", kindCode(incident.kind)},
            {"host", incident.host},
            {"gpus", json::array(incident.gpus, std::identity())},
            {"user", json::orNull(incident.user)},
            {"holder", json::orNull(incident.holder)},
            {"booking", json::orNull(incident.bookingId)},
            {"programs", QJsonArray::fromStringList(incident.programs)},
            {"first_seen", formatIso(incident.seen.start)},
            {"last_seen", formatIso(incident.seen.end)},
            {"over", incident.isOver},
            {"released", incident.wasReleased}};
}

QByteArray incidentCsv(const QList<Incident> &incidents)
{
    QList<QJsonObject> rows;
    std::ranges::transform(incidents, std::back_inserter(rows), incidentToJson);
    return formatCsv({"id", "kind", "host", "gpus", "user", "holder", "booking", "programs", "first_seen", "last_seen",
                      "over", "released"},
                     rows);
}

Table banTable(const QList<Ban> &bans, Instant now, const QTimeZone &zone)
{
    Table table{Tr::tr("Bans"),
                {{Tr::tr("State")},
                 {Tr::tr("Person")},
                 {Tr::tr("From")},
                 {Tr::tr("Until")},
                 {Tr::tr("Banned by")},
                 {Tr::tr("Reason"), Table::Column::Kind::Note}}};
    for (const Ban &ban : bans) {
        table.rows.append({{standingOf(ban, now), ban.user, formatDateAndTime(ban.period.start, zone),
                            formatDateAndTime(ban.period.end, zone), ban.imposedBy, ban.reason}});
    }
    table.notes << Tr::tr("Times are in %1.").arg(zone.id());
    return table;
}

QJsonObject banToJson(const Ban &ban, Instant now)
{
    return {{"user", ban.user},
            {"reason", json::orNull(ban.reason)},
            {"start", formatIso(ban.period.start)},
            {"end", formatIso(ban.period.end)},
            {"imposed_by", json::orNull(ban.imposedBy)},
            {"lifted_by", json::orNull(ban.liftedBy)},
            {"in_force", ban.period.contains(now)}};
}

QByteArray banCsv(const QList<Ban> &bans, Instant now)
{
    QList<QJsonObject> rows;
    for (const Ban &ban : bans)
        rows << banToJson(ban, now);
    return formatCsv({"user", "reason", "start", "end", "imposed_by", "lifted_by", "in_force"}, rows);
}

} // namespace gpudesk
