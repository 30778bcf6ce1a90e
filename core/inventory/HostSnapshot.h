#pragma once

#include "core/base/Time.h"

#include <QJsonObject>
#include <QList>

#include <optional>

namespace gpudesk {

/// Any reading may be missing, and a missing one is never zero. Unknown text is empty.
using Reading = std::optional<double>;

struct GpuProcess
{
    qint64 pid = 0;
    QString user;
    QString command;
    Reading memoryMib;
    bool graphicsOnly = false; ///< Such as the display server.
};

struct MigDevice
{
    int index = 0;
    Reading memoryTotalMib;
    Reading memoryUsedMib;
};

struct Gpu
{
    int index = 0; ///< In the tool's order, which may change at a reboot.
    QString name;
    QString uuid;
    QString busId;
    Reading memoryTotalMib;
    Reading memoryUsedMib;
    Reading utilizationPercent;
    Reading temperatureC;
    Reading powerW;
    QList<MigDevice> migDevices;
    QList<GpuProcess> processes;
};

enum class HostState { Ok, Pending, Offline, Unreachable, Untrusted, LoginFailed, Timeout, NoGpuTool, DriverFault };

/// The state's name in JSON, which is also the code of the Error that leads to it.
QString stateCode(HostState state);
/// A few words for people.
QString stateTitle(HostState state);

/// What a host said of itself at one moment, or why it said nothing.
struct HostSnapshot
{
    QString host;
    HostState state = HostState::Pending;
    QString problem; ///< A sentence, unless the state is Ok or Pending.
    Instant takenAt;
    QString login; ///< The user's name there, which decides whose processes are theirs. Empty if no shell was reached.
    QString driver;
    QString cudaVersion;
    QList<Gpu> gpus;

    static HostSnapshot failed(const Error &error);

    /// The reverse of failed().
    Error error() const { return {stateCode(state), problem}; }
    QJsonObject toJson() const;
};

} // namespace gpudesk
