#include "core/booking/Schedule.h"

#include "core/base/Tr.h"
#include "core/booking/Series.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace gpudesk {
namespace {

bool isMaintenance(const Booking &booking)
{
    return booking.kind == Booking::Kind::Maintenance;
}

QString whoseHold(const Booking &booking)
{
    if (isMaintenance(booking))
        return Tr::tr("maintenance");
    return booking.kind == Booking::Kind::Class ? Tr::tr("a class of %1").arg(booking.user) : booking.user;
}

/// The rules speak of one host at a time, and of the first obstacle there. A room needs each rule once, and all
/// obstacles.
Error joinRefusals(const QList<Error> &refusals, const QStringList &obstacles)
{
    QMap<QString, QString> byRule;
    for (const Error &refusal : refusals)
        byRule.insert(refusal.code, byRule.value(refusal.code, refusal.message));
    if (!obstacles.isEmpty())
        byRule.insert("overlap", Tr::tr("In the way: %1.").arg(obstacles.join("; ")));
    return {refusals.first().code, byRule.values().join(' '), refusals.first().kind};
}

Schedule::Date reviewDate(const QList<Verdict> &verdicts, const QSet<QString> &ownIds, const Calendar &calendar,
                          const QTimeZone &zone)
{
    Schedule::Date date{verdicts.first().booking.interval};
    QList<Error> refusals;
    for (const Verdict &verdict : verdicts) {
        date.bookings << verdict.booking;
        if (verdict.refusal)
            refusals << *verdict.refusal;
        for (const Booking &other : calendar.clashesWith(verdict.booking)) {
            if (isMaintenance(verdict.booking) && !isMaintenance(other))
                date.hit << other;
            else if (verdict.refusal && verdict.refusal->code == "overlap" && !ownIds.contains(other.id))
                date.inTheWay << other;
        }
    }
    if (!refusals.isEmpty()) {
        date.refusal = verdicts.size() == 1 ? refusals.first()
                                            : joinRefusals(refusals, describeHolds(date.inTheWay, calendar.gpus, zone));
    }
    return date;
}

} // namespace

Schedule Schedule::of(const QList<Verdict> &verdicts, const Calendar &calendar, const QTimeZone &zone)
{
    QMap<Instant, QList<Verdict>> byStart;
    QSet<QString> ownIds;
    for (const Verdict &verdict : verdicts) {
        byStart[verdict.booking.interval.start] << verdict;
        ownIds << verdict.booking.id;
    }
    Schedule schedule;
    for (const QList<Verdict> &together : std::as_const(byStart))
        schedule.dates << reviewDate(together, ownIds, calendar, zone);
    return schedule;
}

QList<Schedule::Date> Schedule::clashes() const
{
    QList<Date> found = dates;
    found.removeIf([](const Date &date) { return !date.refusal; });
    return found;
}

QList<Booking> Schedule::allowed() const
{
    QList<Booking> found;
    for (const Date &date : dates) {
        if (!date.refusal)
            found << date.bookings;
    }
    return found;
}

QList<Booking> Schedule::hit() const
{
    QList<Booking> found;
    for (const Date &date : dates) {
        for (const Booking &booking : date.hit) {
            if (!date.refusal && !found.contains(booking))
                found << booking;
        }
    }
    return found;
}

std::optional<Error> Schedule::refusal(const QTimeZone &zone) const
{
    const QList<Date> refused = clashes();
    if (refused.isEmpty())
        return std::nullopt;
    Error error = *refused.first().refusal;
    const auto saysTheSame = [&error](const Date &date) {
        return date.refusal && date.refusal->message == error.message;
    };
    if (std::ranges::all_of(dates, saysTheSame))
        return error;

    QStringList lines{Tr::tr("The rules refuse %1 of the %2 dates.").arg(refused.size()).arg(dates.size())};
    for (const Date &date : refused)
        lines << QString("%1: %2").arg(formatInstant(date.interval.start, zone), date.refusal->message);
    error.message = lines.join('\n');
    return error;
}

QStringList describeHolds(const QList<Booking> &bookings, const GpuTable &gpus, const QTimeZone &zone)
{
    QMap<std::pair<Instant, QString>, QList<Booking>> lessons;
    for (const Booking &booking : bookings)
        lessons[{booking.interval.start, booking.series.isEmpty() ? booking.id : booking.series}] << booking;
    QStringList lines;
    for (const QList<Booking> &lesson : std::as_const(lessons))
        lines << Tr::tr("%1 on %2").arg(whoseHold(lesson.first()), describeTogether(lesson, gpus, zone));
    return lines;
}

QString describeTogether(const QList<Booking> &bookings, const GpuTable &gpus, const QTimeZone &zone)
{
    const Booking &first =
        *std::ranges::min_element(bookings, {}, [](const Booking &each) { return each.interval.start; });
    const Extent extent = Extent::of(bookings);
    if (extent.hosts == 1) {
        const QString one = first.describe(gpus, zone);
        return extent.dates == 1 ? one : Tr::tr("%1 and %n later date(s)", nullptr, extent.dates - 1).arg(one);
    }
    const QString sentence = extent.dates == 1 ? QString("%1, %2") : Tr::tr("%1, from %2");
    return sentence.arg(extent.describe(), formatInterval(first.interval, zone));
}

QList<Booking> maintenanceOver(const Booking &booking, const Calendar &calendar, Instant now)
{
    QList<Booking> windows = calendar.clashesWith(booking);
    windows.removeIf([now](const Booking &other) { return !isMaintenance(other) || other.interval.end <= now; });
    return windows;
}

} // namespace gpudesk
