#pragma once

#include "core/booking/Booking.h"

namespace gpudesk {

/// What a ledger can do, and what it demands whatever the lab file says. The defaults are those of gpudesk's own.
struct Capabilities
{
    enum class Feature { Classes, Maintenance, CoHolders, Log, Bans };

    QString keeper{}; ///< The name of the other program that keeps the bookings.
    QList<Feature> lacks{};
    bool enforcesLabRules = true; ///< Otherwise the lab file's limits and closed hosts are only advice.
    Seconds shortest = 0s;        ///< Of a booking, also once it is released.
    std::optional<Seconds> longest{};
    int longestTitle = Booking::longestTitle;

    /// Why that cannot be had here.
    std::optional<Error> obstacleTo(Feature feature) const;
    /// The same, for what a booking needs.
    std::optional<Error> obstacleTo(const Booking &booking) const;
};

} // namespace gpudesk
