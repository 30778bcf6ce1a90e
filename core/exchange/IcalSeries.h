#pragma once

#include "core/exchange/IcalEvent.h"

namespace gpudesk {

/// Whether it has a rule with neither a COUNT nor an UNTIL.
bool isEndless(const IcalEvent &event);

/// The occurrences of `event` in `window`, by start, without its exceptions and those that `replaced` names.
/// A rule with no end stops at `horizon`.
Result<QList<Interval>> occurrencesOf(const IcalEvent &event, const QList<EventTime> &replaced,
                                      const ImportWindow &window, Instant horizon);

} // namespace gpudesk
