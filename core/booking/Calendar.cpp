#include "core/booking/Calendar.h"

#include <algorithm>

namespace gpudesk {

const Booking *Calendar::find(const QString &id) const
{
    const auto found = std::ranges::find(bookings, id, &Booking::id);
    return found == bookings.end() ? nullptr : &*found;
}

Person Calendar::holder(const Lab &lab, const QString &user) const
{
    if (user == caller.name)
        return caller;
    return holders.contains(user) ? holders.value(user) : personIn(lab, user, {});
}

} // namespace gpudesk
