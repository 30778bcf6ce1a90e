#pragma once

#include "core/booking/Booking.h"

namespace gpudesk {

/// An event for each booking, in UTC. Its UID lasts and its SEQUENCE grows, so calendar programs update what they have.
QByteArray writeIcalBookings(const QList<Booking> &bookings, const GpuTable &gpus, const Lab &lab, Instant now);

} // namespace gpudesk
