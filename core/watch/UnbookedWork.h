#pragma once

#include "core/watch/HostOverview.h"

namespace gpudesk {

/// The cards of one host on which the caller's processes compute with no booking that is for them.
struct UnbookedWork
{
    QString host;
    QList<int> gpuSlots{};    ///< Those that nobody has booked now, ascending.
    QList<GpuStatus> taken{}; ///< Those that somebody else has, or that are under maintenance.

    static UnbookedWork on(const HostOverview &overview, const Person &caller);

    /// Of `gpuSlots`, from now, for Extension::usual or for as much of that as the rules allow.
    Booking proposal(const Lab &lab, const Calendar &calendar, Instant now) const;
};

} // namespace gpudesk
