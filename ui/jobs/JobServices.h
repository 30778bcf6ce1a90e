#pragma once

#include "core/booking/LiveCalendar.h"
#include "core/jobs/JobDesk.h"

namespace gpudesk {

/// What the Jobs screen and its dialog work with. All of it outlives them.
struct JobServices
{
    JobDesk &desk;
    LiveCalendar &calendar;
    HostSource &hosts;
    const Clock &clock;

    const Lab &lab() const { return calendar.lab(); }
};

} // namespace gpudesk
