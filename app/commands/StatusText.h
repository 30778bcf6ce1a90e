#pragma once

#include "core/watch/HostQuery.h"
#include "core/watch/LeavingList.h"

/// The hosts in words for a terminal.
namespace gpudesk {

/// A row for each card that `query` asks for, and then whatever is wrong or worth knowing.
QString formatStatus(const QList<HostOverview> &hosts, const HostQuery &query, Instant now);
/// All that is known of one host.
QString formatDetails(const HostOverview &overview, Instant now);
/// A row for each host.
QString formatInventory(const QList<HostOverview> &hosts, Instant now);
QString formatLeaving(const LeavingList &list);

} // namespace gpudesk
