#include "core/booking/Capabilities.h"

#include "core/base/Tr.h"

namespace gpudesk {
namespace {

QString sentenceOnLacking(Capabilities::Feature feature)
{
    switch (feature) {
    case Capabilities::Feature::Classes:
        return Tr::tr("This lab books through %1, which has no classes.");
    case Capabilities::Feature::Maintenance:
        return Tr::tr("This lab books through %1, which has no maintenance windows.");
    case Capabilities::Feature::CoHolders:
        return Tr::tr("This lab books through %1, which has no co-holders.");
    case Capabilities::Feature::Log:
        return Tr::tr("This lab books through %1, which keeps no log of changes.");
    case Capabilities::Feature::Bans:
        break;
    }
    return Tr::tr("This lab books through %1, which has no bans.");
}

} // namespace

std::optional<Error> Capabilities::obstacleTo(Feature feature) const
{
    if (!lacks.contains(feature))
        return std::nullopt;
    return Error{"unsupported", sentenceOnLacking(feature).arg(keeper), Error::Kind::Refused};
}

std::optional<Error> Capabilities::obstacleTo(const Booking &booking) const
{
    if (booking.kind != Booking::Kind::Personal) {
        const bool isClass = booking.kind == Booking::Kind::Class;
        if (std::optional<Error> obstacle = obstacleTo(isClass ? Feature::Classes : Feature::Maintenance))
            return obstacle;
    }
    return booking.coHolders.isEmpty() ? std::nullopt : obstacleTo(Feature::CoHolders);
}

} // namespace gpudesk
