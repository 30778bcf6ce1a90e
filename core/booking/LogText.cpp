#include "core/booking/LogText.h"

#include "core/base/Csv.h"
#include "core/base/Tr.h"
#include "core/booking/Schedule.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// "added anna, piotr and removed ewa"
QString describeTurnover(const QStringList &before, const QStringList &after)
{
    const auto without = [](QStringList names, const QStringList &others) {
        names.removeIf([&others](const QString &name) { return others.contains(name); });
        return names.join(", ");
    };
    const QString added = without(after, before);
    const QString removed = without(before, after);
    if (added.isEmpty())
        return removed.isEmpty() ? Tr::tr("reordered") : Tr::tr("removed %1").arg(removed);
    return removed.isEmpty() ? Tr::tr("added %1").arg(added) : Tr::tr("added %1 and removed %2").arg(added, removed);
}

QStringList describeDifferences(const Booking &before, const Booking &after, const GpuTable &gpus,
                                const QTimeZone &zone)
{
    QStringList parts;
    if (before.host != after.host || before.gpuSlots != after.gpuSlots)
        parts << Tr::tr("moved from %1, %2").arg(before.host, gpus.describe(before.host, before.gpuSlots));
    if (before.interval.start != after.interval.start)
        parts << Tr::tr("the time was %1").arg(formatInterval(before.interval, zone));
    else if (before.interval.end != after.interval.end)
        parts << Tr::tr("the end was %1").arg(formatInstant(before.interval.end, zone));
    if (before.title != after.title)
        parts << Tr::tr("the title was \"%1\"").arg(before.title);
    if (before.coHolders != after.coHolders)
        parts << Tr::tr("co-holders: %1").arg(describeTurnover(before.coHolders, after.coHolders));
    if (before.students != after.students)
        parts << Tr::tr("students: %1").arg(describeTurnover(before.students, after.students));
    if (before.studentGroup != after.studentGroup)
        parts << Tr::tr("the students' group is \"%1\", and was \"%2\"").arg(after.studentGroup, before.studentGroup);
    return parts;
}

QString sentenceFor(const LogEntry &entry)
{
    switch (entry.action) {
    case Change::Action::Amend:
        return Tr::tr("Changed: %1");
    case Change::Action::Release:
        return Tr::tr("Released: %1");
    case Change::Action::Cancel:
        return Tr::tr("Cancelled: %1");
    case Change::Action::Restore:
        return Tr::tr("Restored: %1");
    case Change::Action::Book:
        break;
    }
    if (entry.after.kind == Booking::Kind::Maintenance)
        return Tr::tr("Planned maintenance: %1");
    return entry.after.kind == Booking::Kind::Class ? Tr::tr("Booked a class: %1") : Tr::tr("Booked: %1");
}

/// The differences are those of the earliest booking, which stands for the others.
QString describeStep(const QList<LogEntry> &step, const GpuTable &gpus, const QTimeZone &zone)
{
    const LogEntry &first =
        *std::ranges::min_element(step, {}, [](const LogEntry &each) { return each.after.interval.start; });
    QList<Booking> bookings;
    std::ranges::transform(step, std::back_inserter(bookings), &LogEntry::after);

    QStringList parts{sentenceFor(first).arg(describeTogether(bookings, gpus, zone))};
    if (!first.after.title.isEmpty())
        parts.first() += QString(" (%1)").arg(first.after.title);
    if (first.before)
        parts << describeDifferences(*first.before, first.after, gpus, zone);
    else if (!first.after.coHolders.isEmpty())
        parts << Tr::tr("with %1").arg(first.after.coHolders.join(", "));
    return parts.join("; ");
}

/// The log does not mark where a batch ends, but none changes a booking twice.
bool continuesStep(const QList<LogEntry> &step, const LogEntry &next)
{
    const LogEntry &last = step.last();
    return !next.after.series.isEmpty() && next.after.series == last.after.series && next.at == last.at
           && next.actor == last.actor && next.action == last.action
           && std::ranges::none_of(step, [&next](const LogEntry &each) { return each.after.id == next.after.id; });
}

} // namespace

QList<LogLine> describeLog(const QList<LogEntry> &entries, const GpuTable &gpus, const QTimeZone &zone)
{
    QList<QList<LogEntry>> steps;
    for (const LogEntry &entry : entries) {
        if (steps.isEmpty() || !continuesStep(steps.last(), entry))
            steps.emplaceBack();
        steps.last() << entry;
    }
    QList<LogLine> lines;
    for (const QList<LogEntry> &step : std::as_const(steps)) {
        const LogEntry &newest = step.first();
        const QString ids = step.size() == 1 ? newest.after.id : step.last().after.id + "…" + newest.after.id;
        lines.append({newest.at, newest.actor, newest.after.user, ids, describeStep(step, gpus, zone)});
    }
    return lines;
}

QByteArray logCsv(const QList<LogEntry> &entries, const GpuTable &gpus, const QTimeZone &zone)
{
    QList<QJsonObject> rows;
    for (const LogEntry &entry : entries) {
        QJsonObject &row = rows.emplaceBack(entry.after.toJson(gpus));
        row["at"] = formatIso(entry.at);
        row["actor"] = entry.actor;
        row["action"] = actionCode(entry.action);
        row["description"] = describeStep({entry}, gpus, zone);
    }
    return formatCsv({"at", "actor", "action", "id", "user", "host", "gpus", "start", "end", "title", "description"},
                     rows);
}

QJsonObject logEntryToJson(const LogEntry &entry, const GpuTable &gpus, const QTimeZone &zone)
{
    return {{"at", formatIso(entry.at)},
            {"actor", entry.actor},
            {"action", actionCode(entry.action)},
            {"description", describeStep({entry}, gpus, zone)},
            {"before", entry.before ? entry.before->toJson(gpus) : QJsonValue()},
            {"after", entry.after.toJson(gpus)}};
}

} // namespace gpudesk
