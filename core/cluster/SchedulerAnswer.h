#pragma once

#include "core/inventory/Probe.h"
#include "core/lab/Lab.h"

namespace gpudesk {

/// What came of a scheduler's command that a script ran through `ask`, of probes/cluster.sh.
struct SchedulerAnswer
{
    QByteArray output;
    QString complaint; ///< Its error output, on one line.
    std::optional<int> exitStatus;

    static SchedulerAnswer of(const ProbeOutput &probe, const QByteArray &key);

    /// The output, unless the command failed. The error has the code of a HostState.
    Result<QByteArray> checked(Scheduler scheduler, const QString &command) const;
};

/// For an answer that is not what this scheduler would give: other schedulers have commands of the same names.
Error foreignAnswer(Scheduler scheduler, const QString &command, const QString &detail);

/// Seconds since the epoch, or ISO 8601 in UTC, which is the zone that our scripts ask for. "Unknown" gives nothing.
std::optional<Instant> parseSchedulerTime(const QString &text);
/// Nothing for "N/A" and "-".
Reading parseSchedulerNumber(const QString &text);

} // namespace gpudesk
