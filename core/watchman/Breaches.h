#pragma once

#include "core/oversight/Incident.h"
#include "core/watchman/CardUse.h"

namespace gpudesk {

/// What is amiss on a host at one instant: each is an incident if it lasts. `bookings` reach back a day.
QList<Incident> breachesOn(const LabHost &host, const QList<CardUse> &cards, const BookingList &bookings, Instant now);

/// Whether both are about the same thing, whatever their times and cards.
bool isSameMatter(const Incident &one, const Incident &other);
/// Adds the cards and programs of `more`.
void widen(Incident &incident, const Incident &more);

/// Whether these readings put an end to a booking's idleness: it is over, or in use, or under maintenance.
bool endsIdleness(const QString &bookingId, const QList<CardUse> &cards, const BookingList &bookings, Instant now);

} // namespace gpudesk
