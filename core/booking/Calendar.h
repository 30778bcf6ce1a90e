#pragma once

#include "core/booking/BookingList.h"
#include "core/booking/Capabilities.h"
#include "core/booking/Permits.h"

namespace gpudesk {

/// How much of a series a change is meant for.
enum class Scope {
    Booking,    ///< This one, on its host.
    Occurrence, ///< It and those that start with it on other hosts: one lesson in a room.
    Series,     ///< All that have not ended.
};

/// What a ledger holds for some period: all that the rules need, as a value.
struct Calendar
{
    Person caller;
    QHash<QString, Person> holders; ///< Of the bookings below, co-holders included.
    GpuTable gpus;
    BookingList bookings; ///< Without the cancelled ones.
    Capabilities capabilities{};
    std::optional<Permits> permits{};       ///< The caller's, whomever they book for. Absent where none are needed.
    std::optional<Instant> outdatedSince{}; ///< Of a last known state. Nothing is free, or allowed, on its word.

    const Booking *find(const QString &id) const { return bookings.find(id); }
    /// As the ledger knows them. A stranger to this period has the lab's roles for their name alone.
    Person holder(const Lab &lab, const QString &user) const;
    /// The parts of `period` in which the caller has no permit for that card.
    QList<Interval> barred(const QString &host, int slot, const Interval &period) const;

    /// For one that is outdated, a sentence with its age. Otherwise empty.
    QString ageWarning(const QTimeZone &zone, Instant now) const;

    /// `booking` and the others of its series within `scope`, by start.
    QList<Booking> within(Scope scope, const Booking &booking, Instant now) const;
    /// The bookings that a maintenance window lies over, or the windows that lie over a booking.
    QList<Booking> clashesWith(const Booking &booking) const;
};

} // namespace gpudesk
