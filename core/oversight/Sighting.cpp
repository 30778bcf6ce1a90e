#include "core/oversight/Sighting.h"

namespace gpudesk {

bool Occupant::mayUse(const Booking &booking) const
{
    return booking.isFor(name, groups.value_or(QStringList())) || booking.students.contains(login)
           || (!booking.studentGroup.isEmpty() && !groups);
}

Tenure Tenure::of(const BookingList &bookings, const QString &host, int slot, Instant at)
{
    Tenure tenure;
    for (const Booking &booking : bookings.on(host, {at, at})) {
        if (booking.interval.contains(at) && booking.gpuSlots.contains(slot))
            (booking.kind == Booking::Kind::Maintenance ? tenure.maintenance : tenure.booking) = &booking;
    }
    return tenure;
}

bool Tenure::admits(const Occupant &occupant) const
{
    return (booking && occupant.mayUse(*booking)) || (maintenance && occupant.mayUse(*maintenance));
}

} // namespace gpudesk
