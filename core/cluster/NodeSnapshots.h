#pragma once

#include "core/cluster/ClusterState.h"

namespace gpudesk {

/// Of the cluster's login node or of one of its nodes. `reading` is what the host has said itself, if anything.
HostSnapshot clusterSnapshot(const KnownCluster &cluster, const LabHost &host, const HostSnapshot &reading);

/// A node's cards, of which a scheduler knows only the models.
QList<Gpu> gpusOfNode(const ClusterNode &node);

} // namespace gpudesk
