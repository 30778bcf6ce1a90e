#pragma once

#include "core/booking/BookingRules.h"

/// What the calendar shows of clusters, whose schedulers give out GPUs themselves.
namespace gpudesk {

/// The id under which a job or a reservation appears as a booking of one node: "node7/4211".
QString scheduledId(const QString &host, const QString &name);
bool isScheduledId(const QString &id);

/// Refuses, as `closed`, a booking on a cluster's host, and any change to what a scheduler has given out.
Ruling checkUnscheduled(const Lab &lab, const Booking &booking);

} // namespace gpudesk
