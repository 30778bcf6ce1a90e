#pragma once

#include "core/booking/Calendar.h"

namespace gpudesk {

/// A word to the user before one of their bookings starts or ends.
struct Reminder
{
    /// Enough to walk to the lab, or to save a checkpoint.
    static constexpr Seconds notice = 15min;

    QString key;   ///< The same for as long as it is the same reminder. It starts with formatIso() of the event.
    Interval due;  ///< Up to the event. Whoever sleeps through it is not told afterwards.
    QString title; ///< Plain text, like the body. Neither says "in 5 min", as it may be read much later.
    QString body;
    Booking booking{}; ///< The first of a lesson.

    bool isOfStart() const { return due.end == booking.interval.start; }
};

/// How long before its event a reminder is due.
struct LeadTimes
{
    Seconds start = Reminder::notice;
    Seconds end = Reminder::notice;
};

/// The reminders about `own`, from ownBookings(), that are due or have been. A lesson has one for all its hosts, and
/// there are none where a booking passes its GPUs on to another of the user's.
QList<Reminder> remindersAbout(const QList<Booking> &own, const Lab &lab, const GpuTable &gpus, Instant now,
                               const LeadTimes &lead = {});

} // namespace gpudesk
