#pragma once

#include "core/booking/Calendar.h"
#include "core/cluster/ClusterState.h"

namespace gpudesk {

/// A cluster's running jobs and reservations as bookings, one for each node with GPUs. Those of the user's login there
/// are held by `caller`.
QList<Booking> bookingsOf(const KnownCluster &cluster, const QString &caller, Instant now);

/// Gives the cluster's nodes their cards, each in the slot of its index.
void addNodeCards(GpuTable &gpus, const KnownCluster &cluster);

} // namespace gpudesk
