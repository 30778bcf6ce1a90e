#pragma once

#include "core/oversight/IncidentText.h"
#include "core/oversight/Usage.h"
#include "core/protocol/Fields.h"

/// The forms of `watch.*`. Incidents and bans are written as commands print them.
namespace gpudesk::protocol {

inline constexpr auto watchChanged = "watch.changed";

/// In one reply.
inline constexpr int mostIncidents = 5000;
inline constexpr int mostBans = 5000;
inline constexpr int mostUsageRows = 50'000;

struct TraceQuery
{
    Interval period;
    Seconds step{};
};

QJsonObject toJson(const IncidentQuery &query);
QJsonObject toJson(const UsageQuery &query);
QJsonObject toJson(const TraceQuery &query);
QJsonObject toJson(const UsageRow &row);
QJsonObject toJson(const UseTrace &trace);

IncidentQuery readIncidentQuery(const Fields &fields);
UsageQuery readUsageQuery(const Fields &fields);
TraceQuery readTraceQuery(const Fields &fields);
UsageRow readUsageRow(const Fields &fields);
UseTrace readUseTrace(const Fields &fields);
Incident readIncident(const Fields &fields);
Ban readRecordedBan(const Fields &fields);

} // namespace gpudesk::protocol
