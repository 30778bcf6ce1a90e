#pragma once

#include "core/exchange/Ical.h"

namespace gpudesk {

/// No series is followed past this, and no zone's rules.
inline constexpr WallClock endOfCalendar = std::chrono::local_days(std::chrono::January / 1 / 2100);

/**
 * The times at which an RRULE repeats `start`, from `earliest` to `latest`. The start itself is not among them, but is
 * the first of a COUNT. UNTIL is the caller's to apply, since it takes a time zone.
 *
 * A rule that is vast, that never matches, or that libical 3.0 is known to misread is refused, in a second at worst.
 */
Result<QList<WallClock>> repetitionsOf(icalrecurrencetype rule, WallClock start, WallClock earliest, WallClock latest);

} // namespace gpudesk
