#include "core/watch/UnbookedWork.h"

#include "core/watch/Extension.h"

#include <algorithm>

namespace gpudesk {

UnbookedWork UnbookedWork::on(const HostOverview &overview, const Person &caller)
{
    const QString &login = overview.snapshot.login;
    UnbookedWork work{overview.host.name};
    for (const GpuStatus &card : overview.gpus) {
        if (login.isEmpty() || !card.reading
            || std::ranges::count(workOn(*card.reading), login, &GpuProcess::user) == 0)
            continue;
        if (!card.booking)
            work.gpuSlots << card.record.slot;
        else if (!isForCaller(*card.booking, caller, overview.snapshot))
            work.taken << card;
    }
    std::ranges::sort(work.gpuSlots);
    return work;
}

Booking UnbookedWork::proposal(const Lab &lab, const Calendar &calendar, Instant now) const
{
    const Interval interval{now, std::chrono::ceil<std::chrono::minutes>(now + Extension::usual)};
    const Booking booking{{}, 0, calendar.caller.name, host, gpuSlots, interval, {}};
    return shortenedToFit(booking, BookingRules(lab, calendar, now, booking.user)).value_or(booking);
}

} // namespace gpudesk
