#pragma once

#include "ui/calendar/TimeScale.h"

namespace gpudesk {

/// The two lines of the calendar's header: months over days, or days over hours.
struct TimeRuler
{
    struct Division
    {
        Interval span;
        QString label;
        bool isToday = false;
        bool isWeekend = false;
    };

    QList<Division> coarse;
    QList<Division> fine;

    static TimeRuler of(const TimeScale &scale, Instant now);
};

} // namespace gpudesk
