#pragma once

#include "core/booking/Batch.h"

namespace gpudesk {

/// Who changed a booking, when, and how. It is written in the transaction of the change itself.
struct LogEntry
{
    Instant at;
    QString actor;
    Change::Action action = Change::Action::Book;
    std::optional<Booking> before;
    Booking after;
};

/// Which entries are wanted. What is empty does not narrow them down.
struct LogQuery
{
    QString bookingId{};
    QString user{}; ///< Who made the change, or holds the booking.
    QString host{};
    Interval period{Instant::min(), Instant::max()};
    int limit = 200;
};

} // namespace gpudesk
