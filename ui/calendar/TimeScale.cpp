#include "ui/calendar/TimeScale.h"

#include <algorithm>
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

Interval TimeScale::zoomed(double factor, Instant fixed) const
{
    const Seconds length =
        std::clamp(std::chrono::round<Seconds>(period.length() / factor), shortestPeriod, longestPeriod);
    const Instant start = fixed - std::chrono::round<Seconds>((xOf(fixed) - left) / width * length);
    return {start, start + length};
}

Interval TimeScale::panned(double pixels) const
{
    const Instant start = instantAt(left + pixels);
    return {start, start + period.length()};
}

Interval TimeScale::days(QDate first, int count) const
{
    return {toInstant(first.startOfDay(zone)), toInstant(first.addDays(count).startOfDay(zone))};
}

Seconds TimeScale::stepOfAtLeast(double pixels) const
{
    for (const Seconds step : {5min, 15min, 30min, 60min, 120min, 180min, 360min, 720min}) {
        if (widthOf(step) >= pixels)
            return step;
    }
    return 24h;
}

Seconds TimeScale::snapStep() const
{
    // Five minutes are for those who have zoomed in on a few hours, and not for a day on a wide screen.
    return std::max<Seconds>(stepOfAtLeast(4), period.length() > 6h ? 15min : 5min);
}

Instant TimeScale::snap(Instant instant, Seconds step) const
{
    const auto offsetAt = [this](Instant at) { return Seconds(toDateTime(at, zone).offsetFromUtc()); };
    const Seconds offset = offsetAt(instant);
    const Seconds past = (instant.time_since_epoch() + offset) % step;
    const Instant snapped = instant - past + (past * 2 >= step ? step : 0s);

    // Beyond a clock change, the same reading of the clocks is another instant, unless the change has skipped it.
    const Seconds change = offsetAt(snapped) - offset;
    return change % step != 0s && offsetAt(snapped - change) == offset + change ? snapped - change : snapped;
}

} // namespace gpudesk
