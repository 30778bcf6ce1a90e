#include "core/bench/Devices.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"
#include "core/bench/RunnerWords.h"
#include "core/bench/Version.h"

namespace gpudesk {

Device Device::fromJson(const QJsonObject &object)
{
    return {.id = object["id"].toString(),
            .backend = object["backend"].toString(),
            .name = object["name"].toString(),
            .kind = object["kind"].toString(),
            .uuid = object["uuid"].toString(),
            .busId = object["pci_bus_id"].toString(),
            .driver = object["driver"].toString(),
            .memoryBytes = json::number(object["memory_bytes"])};
}

bool Device::isOnCard(const QString &cardUuid, const QString &cardBusId) const
{
    // nvidia-smi writes the PCI domain with eight digits, and CUDA with four.
    return (!uuid.isEmpty() && uuid == cardUuid)
           || (!busId.isEmpty() && cardBusId.endsWith(busId, Qt::CaseInsensitive));
}

QStringList describeUnavailable(const QJsonValue &backends)
{
    return json::list(backends, [](const QJsonObject &backend) {
        return Tr::tr("No %1: %2").arg(spelled(backend["backend"].toString()), translatedFromRunner(backend["reason"]));
    });
}

} // namespace gpudesk
