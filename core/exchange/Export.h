#pragma once

#include "core/booking/Calendar.h"

namespace gpudesk {

/// Bookings on their way to a file. It is a value, so it may be written on any thread.
struct BookingExport
{
    enum class Format { Ical, Csv };

    QList<Booking> bookings{};
    GpuTable gpus{};

    /// Those that `user` holds or shares. All, if it is empty.
    static BookingExport of(const Calendar &calendar, const QString &user);
    /// By the file's suffix.
    static Result<Format> formatOf(const QString &path);

    /// What an import of the file would not bring back, in sentences.
    QStringList caveats(Format format) const;
    /// "Exported 3 bookings to a.ics."
    QString summaryOnceIn(const QString &path) const;
    Result<> write(const QString &path, const Lab &lab, Instant now) const;
};

} // namespace gpudesk
