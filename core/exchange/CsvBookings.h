#pragma once

#include "core/exchange/BookingFile.h"

/// Bookings as CSV with the columns user, host, gpus, start, end and title.
namespace gpudesk {

Result<BookingFile> readCsvBookings(const QString &text, const ImportWindow &window);
QByteArray writeCsvBookings(const QList<Booking> &bookings, const GpuTable &gpus);

} // namespace gpudesk
