#pragma once

#include "core/base/Time.h"

namespace gpudesk {

/// The arithmetic between instants and horizontal pixels.
struct TimeScale
{
    static constexpr Seconds shortestPeriod = 1h;
    static constexpr Seconds longestPeriod = 31 * 24h;

    Interval period;
    QTimeZone zone;
    double left = 0;
    double width = 1;

    double xOf(Instant instant) const;
    Instant instantAt(double x) const;
    double widthOf(Seconds duration) const { return xOf(period.start + duration) - left; }

    /// The period that shows everything `factor` times as wide, and keeps `fixed` where it is.
    Interval zoomed(double factor, Instant fixed) const;
    Interval panned(double pixels) const;
    /// From midnight to midnight, however many hours that is.
    Interval days(QDate first, int count) const;
    QDate dayOf(Instant instant) const { return toDateTime(instant, zone).date(); }

    /// The finest of the round steps that is at least `pixels` wide.
    Seconds stepOfAtLeast(double pixels) const;
    /// What a drag moves by: the finest step that a hand can aim at.
    Seconds snapStep() const;
    /// The nearest instant at which the lab's clocks show a whole number of steps.
    Instant snap(Instant instant, Seconds step) const;
    Instant snap(Instant instant) const { return snap(instant, snapStep()); }
    Instant snapDown(Instant instant) const { return snap(instant - snapStep() / 2); }
};

} // namespace gpudesk
