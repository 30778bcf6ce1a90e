#pragma once

#include "core/booking/Batch.h"

namespace gpudesk {

/// The verdicts on a batch, date by date. A date passes or fails on all its hosts together: half a room is no class.
struct Schedule
{
    struct Date
    {
        Interval interval;
        QList<Booking> bookings{};
        std::optional<Error> refusal{}; ///< It names all that is in the way.
        QList<Booking> inTheWay{};
        QList<Booking> hit{}; ///< What maintenance lies over.
    };

    QList<Date> dates;

    /// `calendar` must cover the verdicts' bookings.
    static Schedule of(const QList<Verdict> &verdicts, const Calendar &calendar, const QTimeZone &zone);

    QList<Date> clashes() const;
    // Of the dates that pass:
    QList<Booking> allowed() const;
    QList<Booking> hit() const;

    /// Why not all of it can be had: a line for each clashing date.
    std::optional<Error> refusal(const QTimeZone &zone) const;
};

/// Whose they are, where and when: a line for each, but one for all hosts of a lesson.
QStringList describeHolds(const QList<Booking> &bookings, const GpuTable &gpus, const QTimeZone &zone);
/// As Booking::describe() for one, and "15 dates on 21 hosts, from Mon 11 Jan 10:00 – 12:00" for many.
QString describeTogether(const QList<Booking> &bookings, const GpuTable &gpus, const QTimeZone &zone);

/// The maintenance windows that lie over a booking and have not ended.
QList<Booking> maintenanceOver(const Booking &booking, const Calendar &calendar, Instant now);

} // namespace gpudesk
