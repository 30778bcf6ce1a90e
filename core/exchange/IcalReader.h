#pragma once

#include "core/exchange/BookingFile.h"

namespace gpudesk {

/// A row for each occurrence of each event that has not been cancelled.
Result<BookingFile> readIcalBookings(const QString &text, const ImportWindow &window);

} // namespace gpudesk
