#pragma once

#include "core/inventory/HostFacts.h"
#include "core/inventory/SchedulerReport.h"

#include <QHash>

#include <memory>

namespace gpudesk {

enum class HostState { Ok, Pending, Offline, Unreachable, Untrusted, LoginFailed, Timeout, NoGpuTool, DriverFault };

/// The state's name in JSON, which is also the code of the Error that leads to it.
QString stateCode(HostState state);
/// A few words for people.
QString stateTitle(HostState state);

struct SystemReadings
{
    Reading processors; ///< Logical ones.
    Reading cpuPercent; ///< Of them all, since the reading before.
    Reading load1;
    Reading load5;
    Reading load15;
    Reading memoryTotalMib;
    Reading memoryUsedMib; ///< Without the caches that the kernel would give up.
    Reading uptimeSeconds;
    Reading busyTicks; ///< With totalTicks, the counters that the next cpuPercent comes from.
    Reading totalTicks;
};

/// A CUDA_VISIBLE_DEVICES that the user's login has on the host.
struct Assignment
{
    QString value;
    std::optional<QList<int>> gpus; ///< The indexes of the cards that it names, in its order, where they can be told.
};

/// How the readings of a host came although the user's own login did not get there.
struct Relay
{
    QString source;     ///< The program that took them.
    HostState ownState; ///< What came of the user's own attempt.
};

/// What a host said of itself at one moment, or why it said nothing.
struct HostSnapshot
{
    QString host;
    HostState state = HostState::Pending;
    QString problem; ///< A sentence, unless the state is Pending, or Ok without a relay.
    Instant takenAt;
    QString login; ///< The user's name there, which decides whose processes are theirs. Empty if no shell was reached.
    QHash<QString, QStringList> groups; ///< The Unix groups of that login and of the processes' owners, where told.
    QString loginShell;                 ///< Its path.
    QString driver;
    QString cudaVersion; ///< The newest that the driver supports.
    QList<Gpu> gpus;     ///< Only while the state is Ok.
    SystemReadings system;
    std::optional<Assignment> assignment;
    std::optional<SchedulerReport> scheduler; ///< Of a cluster's login node or node, while the state is Ok.
    std::optional<Relay> relay;               ///< With one the state is Ok, but there is no login.

    std::optional<HostFacts> facts; ///< The latest, whatever the state: they carry their own time.
    /// The latest that was Ok, while this one is not. It is kept apart, so that nothing takes it for the present.
    std::shared_ptr<const HostSnapshot> lastKnown;

    static HostSnapshot failed(const Error &error);

    /// The reverse of failed().
    Error error() const { return {stateCode(relay ? relay->ownState : state), problem}; }
    /// Itself, or else the last known one. For describing the host, never for judging whether it is free.
    const HostSnapshot &latest() const { return lastKnown ? *lastKnown : *this; }

    QJsonObject toJson() const;
    /// Leaves out `lastKnown` and `scheduler`.
    static HostSnapshot fromJson(const QJsonObject &object);
};

} // namespace gpudesk
