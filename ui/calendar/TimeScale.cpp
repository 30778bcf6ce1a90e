#include "ui/calendar/TimeScale.h"

#include <cmath>

namespace gpudesk {

double TimeScale::xOf(Instant instant) const
{
    return left + width * std::chrono::duration<double>(instant - period.start) / period.length();
}

Instant TimeScale::instantAt(double x) const
{
    return period.start + std::chrono::round<Seconds>((x - left) / width * period.length());
}

Seconds TimeScale::stepOfAtLeast(double pixels) const
{
    for (const Seconds step : {15min, 30min, 60min, 120min, 180min, 360min, 720min}) {
        if (xOf(period.start + step) - left >= pixels)
            return step;
    }
    return 24h;
}

Instant TimeScale::snap(Instant instant) const
{
    const Seconds step = snapStep();
    const Seconds offset(toDateTime(instant, zone).offsetFromUtc());
    const Seconds past = (instant.time_since_epoch() + offset) % step;
    return instant - past + (past * 2 >= step ? step : 0s);
}

} // namespace gpudesk
