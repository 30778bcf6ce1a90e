#pragma once

#include "core/base/Time.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace gpudesk {

/// Any reading may be missing, and a missing one is never zero. Unknown text is empty.
using Reading = std::optional<double>;

struct GpuProcess
{
    qint64 pid = 0;
    QString user;
    QString command; ///< As the driver names it.
    Reading memoryMib;
    bool graphicsOnly = false; ///< Such as the display server.
    std::optional<int> migDevice{};

    /// Tells it from any other process that has had its pid. Empty if the host cannot vouch for the pid: the owner and
    /// all below are then unknown, and the process is never signalled.
    QString identity{};
    QString commandLine{};
    QString container{}; ///< The name, or the start of the id for a user who may not ask Docker.
    std::optional<Seconds> age{};
    Reading cpuPercent{}; ///< Of one core, over its whole life.
    Reading hostMemoryMib{};

    /// "train.py" for "/usr/bin/python3 -u train.py --epochs 9"
    QString program() const;
    QJsonObject toJson() const;
};

struct MigDevice
{
    int index = 0;
    Reading memoryTotalMib;
    Reading memoryUsedMib;
    Reading multiprocessors{};
};

/// Why a card runs below its clocks, other than for lack of work or by an administrator's setting.
enum class Throttle { PowerCap, Heat, PowerSupply, Hardware, Unspecified };

struct Gpu
{
    int index = 0; ///< In the tool's order, which may change at a reboot.
    QString name;
    QString uuid;
    QString busId;
    QString vendor; ///< "nvidia" or "amd"
    QString architecture;
    QString computeMode;
    QString performanceState;

    Reading memoryTotalMib;
    Reading memoryUsedMib;
    Reading utilizationPercent;
    Reading memoryActivityPercent;
    Reading temperatureC;
    Reading fanPercent;
    Reading powerW;
    Reading powerLimitW;
    Reading clockMhz;
    Reading maxClockMhz;
    Reading memoryClockMhz;

    Reading pcieGeneration;
    Reading pcieMaxGeneration;
    Reading pcieWidth;
    Reading pcieMaxWidth;
    Reading eccCorrected;   ///< Since the driver was loaded.
    Reading eccUncorrected; ///< Likewise.
    Reading eccUncorrectedEver;
    QList<Throttle> throttles;
    bool needsReset = false;
    bool lost = false; ///< It has fallen off the bus.

    QList<MigDevice> migDevices;
    QList<GpuProcess> processes;

    QJsonObject toJson() const;
    static Gpu fromJson(const QJsonObject &object);
};

} // namespace gpudesk
