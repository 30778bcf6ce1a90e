#pragma once

#include "core/booking/Booking.h"

namespace gpudesk {

/// 460 GPUs in 120 hosts, with a student's limits. It contacts nothing.
Result<Lab> crowdedLab();

/// The same every time. Each GPU is booked for about three quarters of the time, from four weeks ahead of `now` as far
/// back as `count` bookings reach. They come latest first.
QList<Booking> crowdedBookings(const Lab &lab, const QString &caller, Instant now, qsizetype count);

} // namespace gpudesk
