#include "core/booking/Booking.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"

#include <QUuid>

#include <algorithm>

namespace gpudesk {
namespace {

const QStringList kindCodes{"personal", "class", "maintenance"};

} // namespace

QString Booking::newSeries()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

bool Booking::clashesWith(const Booking &other) const
{
    return interval.overlaps(other.interval) && host == other.host
           && std::ranges::find_first_of(gpuSlots, other.gpuSlots) != gpuSlots.end();
}

bool Booking::isFor(const QString &name, const QStringList &groups) const
{
    return isHeldBy(name) || students.contains(name) || (!studentGroup.isEmpty() && groups.contains(studentGroup));
}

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
            {"cancelled", cancelled},
            {"kind", kindCode(kind)},
            {"series", json::orNull(series)},
            {"co_holders", QJsonArray::fromStringList(coHolders)},
            {"students", QJsonArray::fromStringList(students)},
            {"student_group", json::orNull(studentGroup)}};
}

QString kindCode(Booking::Kind kind)
{
    return kindCodes.at(static_cast<qsizetype>(kind));
}

std::optional<Booking::Kind> kindFromCode(const QString &code)
{
    const qsizetype index = kindCodes.indexOf(code);
    return index < 0 ? std::nullopt : std::optional(static_cast<Booking::Kind>(index));
}

Booking copyOf(const Booking &booking, const QString &user)
{
    if (booking.user != user)
        return {{}, 0, user, booking.host, booking.gpuSlots, booking.interval, booking.title};
    Booking copy = booking;
    copy.id.clear();
    copy.revision = 0;
    copy.series.clear();
    return copy;
}

Error noSuchBooking(const QString &id)
{
    return {"not-found", Tr::tr("There is no booking \"%1\".").arg(id), Error::Kind::BadInput};
}

} // namespace gpudesk
