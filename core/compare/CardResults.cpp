#include "core/compare/CardResults.h"

#include "core/base/Json.h"
#include "core/compare/Noise.h"
#include "core/watch/Differences.h"

#include <QSet>

#include <algorithm>

namespace gpudesk {
namespace {

constexpr double bytesPerMib = 1 << 20;

Device deviceOf(const BenchResult &result, const QList<Device> &devices)
{
    const auto listed = std::ranges::find(devices, result.deviceId, &Device::id);
    if (listed != devices.end())
        return *listed;
    Device unlisted;
    unlisted.id = result.deviceId;
    unlisted.name = result.device;
    return unlisted;
}

bool standsForItsCard(const BenchResult &result)
{
    return result.onGpu && result.isOnOneDevice() && !result.isForTeaching() && !result.isOwn()
           && !result.device.contains(" MIG ");
}

} // namespace

bool CardResult::isOfCard(const QString &host, const GpuRecord &card) const
{
    // A replacement sits at the bus id of the card that it replaced. Only NVIDIA's tool and drivers agree on UUIDs.
    if (card.uuid.startsWith("GPU-") && device.uuid.startsWith("GPU-"))
        return card.uuid == device.uuid && (result.host == host || result.host == "local");
    return result.host == host && device.isOnCard(card.uuid, card.busId);
}

bool CardResult::isOfModel(const GpuRecord &card) const
{
    if (card.name.isEmpty() || (card.seen && shortGpuName(card.name) != shortGpuName(device.name)))
        return false;
    Gpu measured;
    measured.name = device.name;
    if (device.memoryBytes)
        measured.memoryTotalMib = *device.memoryBytes / bytesPerMib;
    return isDeclaredCard(measured, {card.name, card.memoryMib});
}

QString CardResult::cardKey() const
{
    return result.host + ' '
           + (!device.uuid.isEmpty()    ? device.uuid
              : !device.busId.isEmpty() ? device.busId
                                        : device.id);
}

QList<CardResult> cardResultsOf(QList<BenchRun> runs)
{
    std::ranges::stable_sort(runs, std::greater(), &BenchRun::startedAt);
    QList<CardResult> found;
    for (const BenchRun &run : std::as_const(runs)) {
        for (const RunHost &host : run.hosts) {
            const QList<Device> devices = json::list(host.devices, Device::fromJson);
            for (const BenchResult &result : run.results) {
                if (result.host == host.name && standsForItsCard(result))
                    found.append({result, deviceOf(result, devices), run.id, run.startedAt});
            }
        }
    }
    return found;
}

std::optional<CardResult> bestOfLatest(const QList<CardResult> &results)
{
    std::optional<CardResult> best;
    QSet<QString> versions;
    for (const CardResult &each : results) {
        const QString version = each.result.implementationTitle();
        if (!isSound(each.result) || versions.contains(version))
            continue;
        versions << version;
        if (!best || each.result.rate > best->result.rate)
            best = each;
    }
    return best;
}

} // namespace gpudesk
