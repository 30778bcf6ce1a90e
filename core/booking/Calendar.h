#pragma once

#include "core/booking/Booking.h"
#include "core/lab/Person.h"

namespace gpudesk {

/// What a ledger holds for some period: all that the rules need, as a value.
struct Calendar
{
    Person caller;
    QHash<QString, Person> holders; ///< Of the bookings below.
    GpuTable gpus;
    QList<Booking> bookings; ///< By start, without the cancelled ones.

    const Booking *find(const QString &id) const;
    /// As the ledger knows them. A stranger to this period has the lab's roles for their name alone.
    Person holder(const Lab &lab, const QString &user) const;
};

} // namespace gpudesk
