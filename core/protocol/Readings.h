#pragma once

#include "core/inventory/HostSnapshot.h"

namespace gpudesk::protocol {

/// How often an unchanged host is announced.
constexpr Seconds readingsHeartbeat = 15s;
/// In one request.
constexpr int mostHostsRead = 32;

/// What anybody may know of the server's snapshot, without its facts. Only listed fields get through, so one that is
/// added to a snapshot stays with the server. Programs have no arguments, and no tool or shell is quoted.
QJsonObject sharedReading(const HostSnapshot &snapshot);
/// Without what is true of the server's account alone.
QJsonObject sharedFacts(const HostFacts &facts);

/// A shared reading, with its "facts" if it has them. `skew` is how far the reader's clock is ahead of the server's.
HostSnapshot readingFromJson(const QJsonObject &object, Seconds skew);

} // namespace gpudesk::protocol
