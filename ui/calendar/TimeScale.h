#pragma once

#include "core/base/Time.h"

namespace gpudesk {

/// The arithmetic between instants and horizontal pixels.
struct TimeScale
{
    Interval period;
    QTimeZone zone;
    double left = 0;
    double width = 1;

    double xOf(Instant instant) const;
    Instant instantAt(double x) const;

    /// The finest of the round steps that is at least `pixels` wide.
    Seconds stepOfAtLeast(double pixels) const;
    /// What a drag moves by: the finest step that a hand can aim at.
    Seconds snapStep() const { return stepOfAtLeast(4); }
    /// The nearest instant at which the lab's clocks show a whole number of steps.
    Instant snap(Instant instant) const;
};

} // namespace gpudesk
