#pragma once

#include "core/booking/Calendar.h"
#include "core/inventory/HostSource.h"

namespace gpudesk {

/**
 * The bookings that the caller may work on, now or later: their own, those that they co-hold, and their classes.
 *
 * What matters most comes first: the running ones by their end, then the others by their start. Of the hosts of one
 * lesson, this computer is first.
 */
QList<Booking> ownBookings(const Lab &lab, const Calendar &calendar, const HostSource &hosts, Instant now);

/// Those of `bookings` that are one lesson with `booking`, itself included: a booking a host.
QList<Booking> lessonOf(const Booking &booking, QList<Booking> bookings);
/// "sanna, GPUs 0–1", or "Room 527" or "18 hosts" for a lesson.
QString describePlace(const Lab &lab, const GpuTable &gpus, const QList<Booking> &lesson);

} // namespace gpudesk
