#include "core/booking/Booking.h"

#include "core/base/Json.h"

namespace gpudesk {

QString Booking::describe(const GpuTable &gpus, const QTimeZone &zone) const
{
    return QString("%1, %2, %3").arg(host, gpus.describe(host, gpuSlots), formatInterval(interval, zone));
}

QJsonObject Booking::toJson(const GpuTable &gpus) const
{
    return {{"id", id},
            {"revision", revision},
            {"user", user},
            {"host", host},
            {"gpus", json::array(gpus.indexesOf(host, gpuSlots), std::identity())},
            {"missing_gpus", json::array(gpus.missingIndexesOf(host, gpuSlots), std::identity())},
            {"start", formatIso(interval.start)},
            {"end", formatIso(interval.end)},
            {"title", title},
            {"cancelled", cancelled}};
}

} // namespace gpudesk
