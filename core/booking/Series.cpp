#include "core/booking/Series.h"

#include "core/base/Tr.h"

#include <QSet>

namespace gpudesk {
namespace {

constexpr Seconds oneWeek = std::chrono::weeks(1);

/// Each end moves on the wall clock. One that does not move keeps its side of a clock change.
Interval shiftedLocally(const Interval &interval, Seconds startBy, Seconds endBy, const QTimeZone &zone)
{
    const auto shifted = [&zone](Instant instant, Seconds by) {
        return by == 0s ? instant : fromWallClock(wallClockOf(instant, zone).addSecs(by.count()), zone);
    };
    const Interval result{shifted(interval.start, startBy), shifted(interval.end, endBy)};
    // The skipped hour would leave nothing of 02:30 – 03:00.
    return result.length() > 0s ? result : Interval{result.start, result.start + interval.length() + endBy - startBy};
}

Booking withTimeAndPlaceCarried(Booking other, const Booking &before, const Booking &after, const QTimeZone &zone)
{
    const auto shift = [&](Instant Interval::*edge) {
        return Seconds(wallClockOf(before.interval.*edge, zone).secsTo(wallClockOf(after.interval.*edge, zone)));
    };
    other.interval = other.interval == before.interval
                         ? after.interval
                         : shiftedLocally(other.interval, shift(&Interval::start), shift(&Interval::end), zone);
    if (other.host == before.host && (after.host != before.host || after.gpuSlots != before.gpuSlots)) {
        other.host = after.host;
        other.gpuSlots = after.gpuSlots;
    }
    return other;
}

Booking withDetailsCarried(Booking other, const Booking &before, const Booking &after)
{
    const auto carry = [&](auto field) {
        if (before.*field != after.*field)
            other.*field = after.*field;
    };
    carry(&Booking::title);
    carry(&Booking::coHolders);
    carry(&Booking::students);
    carry(&Booking::studentGroup);
    return other;
}

/// Those within `scope` that have not ended, with `booking` first and as the caller read it. Where none is left, it
/// stands alone, so that the rules say why.
QList<Booking> affectedWithin(Scope scope, const Booking &booking, const Calendar &calendar, Instant now)
{
    QList<Booking> found = calendar.within(scope, booking, now);
    found.removeIf([now](const Booking &other) { return other.interval.end <= now; });
    const bool isAmongThem = found.removeIf([&](const Booking &other) { return other.id == booking.id; }) > 0;
    if (isAmongThem || found.isEmpty())
        found.prepend(booking);
    return found;
}

} // namespace

Result<QList<Interval>> Weekly::datesFrom(const Interval &first, const QTimeZone &zone) const
{
    if (step < 1 || step > longestStep)
        return Error::badArguments(Tr::tr("A series recurs every 1 to %1 weeks, not %2.").arg(longestStep).arg(step));
    const qint64 days = toDateTime(first.start, zone).date().daysTo(lastDay);
    if (days < 0)
        return Error::badArguments(Tr::tr("The last day of the series lies before its first."));
    const qint64 wanted = lastDay.isValid() ? days / 7 / step + 1 : count;
    if (wanted < 1 || wanted > mostDates)
        return Error::badArguments(Tr::tr("A series has 1 to %1 dates, not %2.").arg(mostDates).arg(wanted));

    QList<Interval> dates;
    for (Seconds later = 0s; dates.size() < wanted; later += step * oneWeek)
        dates << shiftedLocally(first, later, later, zone);
    return dates;
}

QList<Scope> scopesOf(const Booking &booking, const Calendar &calendar, Instant now)
{
    QList<Scope> scopes{Scope::Booking};
    const qsizetype thatDay = affectedWithin(Scope::Occurrence, booking, calendar, now).size();
    if (thatDay > 1)
        scopes << Scope::Occurrence;
    if (booking.interval.end > now && affectedWithin(Scope::Series, booking, calendar, now).size() > thatDay)
        scopes << Scope::Series;
    return scopes;
}

Batch changeWithin(Scope scope, const Booking &before, const Booking &after, const Calendar &calendar, Instant now,
                   const QTimeZone &zone)
{
    QList<Booking> changed;
    for (const Booking &other : affectedWithin(scope, before, calendar, now)) {
        const bool staysPut = other.interval.start <= now && other.interval.start != before.interval.start;
        const Booking placed = staysPut ? other : withTimeAndPlaceCarried(other, before, after, zone);
        const Booking carried = withDetailsCarried(placed, before, after);
        if (other.id == after.id)
            changed << after;
        else if (carried != other)
            changed << carried;
    }
    return Batch::of(Change::Action::Amend, changed.isEmpty() ? QList{after} : changed);
}

Batch asCopies(Batch changes, const QString &user)
{
    const QString series = Booking::newSeries();
    for (Change &change : changes.changes) {
        change = {Change::Action::Book, copyOf(change.booking, user)};
        change.booking.series = series;
    }
    return changes;
}

Batch giveUpWithin(Scope scope, const Booking &booking, const Calendar &calendar, Instant now)
{
    Batch batch;
    for (const Booking &other : affectedWithin(scope, booking, calendar, now))
        batch.changes << Change::givingUp(other, now);
    return batch;
}

Extent Extent::of(const QList<Booking> &bookings)
{
    QSet<qint64> starts;
    QSet<QString> names;
    for (const Booking &booking : bookings) {
        starts << toUnixTime(booking.interval.start);
        names << booking.host;
    }
    return {static_cast<int>(starts.size()), static_cast<int>(names.size())};
}

QString Extent::describe() const
{
    const QString when = Tr::tr("%n date(s)", nullptr, dates);
    if (hosts <= 1)
        return when;
    return dates == 1 ? Tr::tr("%n host(s)", nullptr, hosts) : Tr::tr("%1 on %n host(s)", nullptr, hosts).arg(when);
}

} // namespace gpudesk
