#pragma once

#include "core/booking/Series.h"

/// What is booked in one step: a series, a class in a room, or maintenance.
namespace gpudesk {

/// Some GPUs of a host.
struct Place
{
    QString host;
    QList<int> gpuSlots;
};

/// The hosts that `names` stand for, each once: groups, hosts, or ranges such as des[01-09].
Result<QStringList> hostsNamed(const Lab &lab, const QStringList &names);

/// Books `terms` at each place on each date, all or nothing. Several bookings become a series.
Result<Batch> planBookings(Booking terms, const QList<Place> &places, const Weekly &weekly, const QTimeZone &zone);

} // namespace gpudesk
