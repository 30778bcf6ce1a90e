#pragma once

#include "core/booking/Batch.h"

/// Bookings that recur by the week. They keep their time on the lab's wall clock, whatever that is in UTC.
namespace gpudesk {

/// How often something recurs. By default it does not.
struct Weekly
{
    /// Three years of weeks: no timetable reaches further, so more is a slip.
    static constexpr int mostDates = 156;
    static constexpr int longestStep = 52;

    int count = 1;
    QDate lastDay{}; ///< If valid, it ends the series in place of `count`.
    int step = 1;    ///< 2 is every other week.

    /// `first` and those that follow it.
    Result<QList<Interval>> datesFrom(const Interval &first, const QTimeZone &zone) const;

    bool operator==(const Weekly &) const = default;
};

/// The scopes that mean different things for `booking`, narrowest first. There is always Scope::Booking.
QList<Scope> scopesOf(const Booking &booking, const Calendar &calendar, Instant now);

/**
 * The change from `before` to `after`, carried over to all within `scope`, or none. Only what differs is carried: times
 * shift by as much on the wall clock, and a new host or new GPUs go to those on the old host. Another occurrence that
 * is under way keeps its time and place.
 */
Batch changeWithin(Scope scope, const Booking &before, const Booking &after, const Calendar &calendar, Instant now,
                   const QTimeZone &zone);
/// A new series of `user`'s that lies where `changes` would have taken its bookings.
Batch asCopies(Batch changes, const QString &user);
/// Releases those within `scope` that have started, and cancels the others.
Batch giveUpWithin(Scope scope, const Booking &booking, const Calendar &calendar, Instant now);

/// How far some bookings reach.
struct Extent
{
    int dates = 0;
    int hosts = 0;

    static Extent of(const QList<Booking> &bookings);
    /// "15 dates on 21 hosts", "15 dates" or "21 hosts"
    QString describe() const;
};

} // namespace gpudesk
