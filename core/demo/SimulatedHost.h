#pragma once

#include "core/booking/Booking.h"
#include "core/inventory/HostSnapshot.h"

namespace gpudesk {

/// Invented readings of a host as the lab declares it, with `work` running on its cards. The same instant always gives
/// the same ones. A few of the example lab's hosts have something wrong with them.
HostSnapshot simulateHost(const Lab &lab, const LabHost &host, const QList<Booking> &work, Instant instant);

/// The utilisation of a card that has work.
int simulateLoad(const QString &host, int index, Instant instant);
/// A card that is cut into MIG slices does not.
bool tellsItsLoad(const QString &host, int index);

} // namespace gpudesk
