#include "core/inventory/Gpu.h"

#include "core/inventory/Health.h"
#include "core/inventory/JsonFields.h"

#include <QRegularExpression>

namespace gpudesk {
namespace {

constexpr json::Field<Gpu, QString> gpuTexts[]{
    {"name", &Gpu::name},
    {"uuid", &Gpu::uuid},
    {"bus_id", &Gpu::busId},
    {"vendor", &Gpu::vendor},
    {"architecture", &Gpu::architecture},
    {"compute_mode", &Gpu::computeMode},
    {"performance_state", &Gpu::performanceState},
};

constexpr json::Field<Gpu, Reading> gpuReadings[]{
    {"memory_total_mib", &Gpu::memoryTotalMib},
    {"memory_used_mib", &Gpu::memoryUsedMib},
    {"utilization_percent", &Gpu::utilizationPercent},
    {"memory_activity_percent", &Gpu::memoryActivityPercent},
    {"temperature_c", &Gpu::temperatureC},
    {"fan_percent", &Gpu::fanPercent},
    {"power_w", &Gpu::powerW},
    {"power_limit_w", &Gpu::powerLimitW},
    {"clock_mhz", &Gpu::clockMhz},
    {"max_clock_mhz", &Gpu::maxClockMhz},
    {"memory_clock_mhz", &Gpu::memoryClockMhz},
    {"pcie_generation", &Gpu::pcieGeneration},
    {"pcie_max_generation", &Gpu::pcieMaxGeneration},
    {"pcie_width", &Gpu::pcieWidth},
    {"pcie_max_width", &Gpu::pcieMaxWidth},
    {"ecc_corrected", &Gpu::eccCorrected},
    {"ecc_uncorrected", &Gpu::eccUncorrected},
    {"ecc_uncorrected_ever", &Gpu::eccUncorrectedEver},
};

constexpr json::Field<MigDevice, Reading> migReadings[]{
    {"memory_total_mib", &MigDevice::memoryTotalMib},
    {"memory_used_mib", &MigDevice::memoryUsedMib},
    {"multiprocessors", &MigDevice::multiprocessors},
};

constexpr json::Field<GpuProcess, QString> processTexts[]{
    {"user", &GpuProcess::user},
    {"command", &GpuProcess::command},
    {"command_line", &GpuProcess::commandLine},
    {"container", &GpuProcess::container},
};

constexpr json::Field<GpuProcess, Reading> processReadings[]{
    {"memory_mib", &GpuProcess::memoryMib},
    {"cpu_percent", &GpuProcess::cpuPercent},
    {"host_memory_mib", &GpuProcess::hostMemoryMib},
};

/// In the order of Throttle.
const QStringList throttleCodes{"power-cap", "heat", "power-supply", "hardware", "unspecified"};

GpuProcess processFromJson(const QJsonObject &object)
{
    GpuProcess process;
    process.pid = object["pid"].toInteger();
    process.graphicsOnly = object["graphics_only"].toBool();
    if (object["mig_device"].isDouble())
        process.migDevice = object["mig_device"].toInt();
    if (object["age_s"].isDouble())
        process.age = Seconds(object["age_s"].toInteger());
    json::readFields(object, process, processTexts);
    json::readFields(object, process, processReadings);
    return process;
}

QJsonObject migDeviceToJson(const MigDevice &device)
{
    QJsonObject object{{"index", device.index}};
    json::writeFields(object, device, migReadings);
    return object;
}

MigDevice migDeviceFromJson(const QJsonObject &object)
{
    MigDevice device;
    device.index = object["index"].toInt();
    json::readFields(object, device, migReadings);
    return device;
}

} // namespace

QString GpuProcess::program() const
{
    // Only options that take no value may precede the script.
    static const QRegularExpression script(
        R"(^\S*python[\d.]*(?: -[bBdEiIOPqRsSuvx]+)* (?:[^-\s]\S*/|/)?(\w[\w.-]*\.py)(?: |$))");
    const QRegularExpressionMatch match = script.match(commandLine);
    if (match.hasMatch())
        return match.captured(1);
    // A process that rewrites its title has its arguments in the driver's name for it too.
    return (command.isEmpty() ? commandLine : command).simplified().section(' ', 0, 0).section('/', -1);
}

QJsonObject GpuProcess::toJson() const
{
    QJsonObject object{{"pid", pid},
                       {"graphics_only", graphicsOnly},
                       {"mig_device", json::orNull(migDevice)},
                       {"age_s", age ? QJsonValue(qint64(age->count())) : QJsonValue()}};
    json::writeFields(object, *this, processTexts);
    json::writeFields(object, *this, processReadings);
    return object;
}

QJsonObject Gpu::toJson() const
{
    const auto codeOf = [](Throttle throttle) { return throttleCodes.at(static_cast<int>(throttle)); };
    QJsonObject object{{"index", index},
                       {"lost", lost},
                       {"needs_reset", needsReset},
                       {"throttled_by", json::array(throttles, codeOf)},
                       {"health", json::array(healthOf(*this), &HealthIssue::toJson)},
                       {"mig_devices", json::array(migDevices, migDeviceToJson)},
                       {"processes", json::array(processes, &GpuProcess::toJson)}};
    json::writeFields(object, *this, gpuTexts);
    json::writeFields(object, *this, gpuReadings);
    return object;
}

Gpu Gpu::fromJson(const QJsonObject &object)
{
    Gpu gpu;
    gpu.index = object["index"].toInt();
    gpu.lost = object["lost"].toBool();
    gpu.needsReset = object["needs_reset"].toBool();
    for (const auto &code : object["throttled_by"].toArray()) {
        if (const qsizetype known = throttleCodes.indexOf(code.toString()); known >= 0)
            gpu.throttles << static_cast<Throttle>(known);
    }
    gpu.migDevices = json::list(object["mig_devices"], migDeviceFromJson);
    gpu.processes = json::list(object["processes"], processFromJson);
    json::readFields(object, gpu, gpuTexts);
    json::readFields(object, gpu, gpuReadings);
    return gpu;
}

} // namespace gpudesk
