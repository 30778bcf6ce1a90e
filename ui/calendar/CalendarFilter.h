#pragma once

#include "core/booking/Calendar.h"

namespace gpudesk {

/// What somebody looks for in the calendar. It hides hosts, but only fades bookings: taken time must never look free.
struct CalendarFilter
{
    QStringList words; ///< Each must occur in a booking's people or title, or in its host's name, group or models.
    bool isMineOnly = false;

    bool isActive() const { return isMineOnly || !words.isEmpty(); }
    bool matches(const Booking &booking, const LabHost &host, const Calendar &calendar) const;
    /// Those that match, and those with a booking that does and ends after `since`. They are in the calendar's order.
    QList<LabHost> hostsOf(const Lab &lab, const Calendar &calendar, Instant since) const;
};

} // namespace gpudesk
