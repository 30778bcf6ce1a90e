#pragma once

#include "core/watch/SlotSearch.h"

namespace gpudesk {

/// A table whose cells `book` takes as they stand, and the line that books the best. `user` is named unless empty.
QString describeOffers(const SlotOffers &found, const QTimeZone &zone, const QString &user);

} // namespace gpudesk
