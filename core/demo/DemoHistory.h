#pragma once

#include "core/oversight/Incident.h"
#include "core/oversight/Sighting.h"

namespace gpudesk {

/// Invented bookings of the ten weeks before demoBookings(), some of them `user`'s.
QList<Booking> demoPast(const QString &user, Instant now);
/// One that has run out, and one in force.
QList<Ban> demoBans(Instant now);

/// What a watch over demoLab() would have recorded until `now`. It ends as DemoHosts begins.
struct DemoHistory
{
    QList<Sighting> sightings{};
    QList<Incident> incidents{};
    QList<Ban> bans{};

    /// From demoPast() and demoBookings() as the ledger has them.
    static DemoHistory of(const BookingList &bookings, Instant now);
};

} // namespace gpudesk
