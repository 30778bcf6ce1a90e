#pragma once

#include "core/inventory/HostSnapshot.h"

namespace gpudesk::hive {

/// One host's entry in /nodes/metrics. Its cards are only those that the caller may book, so indexes may be left out.
HostSnapshot readMetrics(const QJsonObject &host);

} // namespace gpudesk::hive
