#pragma once

#include "core/cluster/ClusterState.h"

namespace gpudesk {

/**
 * Gives each node a host in the lab: the one that the lab file lists under its name, with or without a domain, or else
 * a new one. Returns the host's name for each node that this login node has ever named.
 *
 * A name that is taken gets the login node's behind it. Once the lab is full, nodes are left out, those with GPUs last.
 */
QHash<QString, QString> seatInLab(Lab &lab, const LabHost &loginNode, QList<ClusterNode> nodes);

} // namespace gpudesk
