#include "core/tensorhive/Readings.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace gpudesk::hive {
namespace {

constexpr int highestIndex = 255;

/// A metric is bare or has a unit beside it, and its value is a number, a decimal in a string, "[N/A]" or null.
Reading readingIn(const QJsonValue &metric)
{
    const QJsonValue value = metric.isObject() ? metric["value"] : metric;
    bool isNumber = value.isDouble();
    const double number = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? Reading(number) : std::nullopt;
}

QList<GpuProcess> processesIn(const QJsonArray &entries)
{
    // The server tells no graphics process from any other, and exempts these by their names itself.
    static const QStringList displayServers{"X", "Xorg", "/usr/lib/xorg/Xorg", "/usr/bin/X", "Xwayland", "gnome-shell"};
    QList<GpuProcess> processes;
    for (const QJsonValue entry : entries) {
        const QString command = entry["command"].toString();
        if (entry["pid"].isDouble()) // An idle card lists the pid "-".
            processes.append({entry["pid"].toInteger(), entry["owner"].toString().trimmed(), command, std::nullopt,
                              displayServers.contains(command)});
    }
    return processes;
}

Gpu gpuIn(const QString &uuid, const QJsonValue &entry)
{
    const QJsonValue metrics = entry["metrics"];
    Gpu gpu;
    gpu.index = entry["index"].toInt(-1);
    gpu.name = entry["name"].toString();
    gpu.uuid = uuid;
    gpu.vendor = "nvidia";
    gpu.memoryTotalMib = readingIn(metrics["mem_total"]);
    gpu.memoryUsedMib = readingIn(metrics["mem_used"]);
    gpu.utilizationPercent = readingIn(metrics["utilization"]);
    gpu.memoryActivityPercent = readingIn(metrics["mem_util"]);
    gpu.temperatureC = readingIn(metrics["temp"]);
    gpu.fanPercent = readingIn(metrics["fan_speed"]);
    gpu.powerW = readingIn(metrics["power"]);
    gpu.processes = processesIn(entry["processes"].toArray());
    return gpu;
}

} // namespace

HostSnapshot readMetrics(const QJsonObject &host)
{
    HostSnapshot snapshot;
    const QJsonObject cards = host["GPU"].toObject();
    for (auto card = cards.begin(); card != cards.end(); ++card)
        snapshot.gpus << gpuIn(card.key(), card.value());
    snapshot.gpus.removeIf([](const Gpu &gpu) { return gpu.index < 0 || gpu.index > highestIndex; });
    std::ranges::sort(snapshot.gpus, {}, &Gpu::index);

    const QJsonObject processors = host["CPU"].toObject();
    const QJsonValue metrics = processors.value(processors.keys().value(0))["metrics"];
    snapshot.system.cpuPercent = readingIn(metrics["utilization"]);
    snapshot.system.memoryTotalMib = readingIn(metrics["mem_total"]);
    snapshot.system.memoryUsedMib = readingIn(metrics["mem_used"]);
    return snapshot;
}

} // namespace gpudesk::hive
