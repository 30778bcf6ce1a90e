#pragma once

#include "core/booking/Batch.h"

namespace gpudesk {

/// One booking that a file asks for: a line of CSV, or one occurrence of an event.
struct ImportRow
{
    int line = 0;            ///< Where its record or event begins.
    Booking booking{};       ///< Its user and host are empty where the file names none. It has no slots at first.
    QList<int> gpuIndexes{}; ///< Empty where the file names none.
    bool hasTimes = false;   ///< Whether its interval could be read.
    QString recurrence{};    ///< Shared by the occurrences of a repeating event.
    std::optional<Error> refusal{};
    bool wasBookedAlready = false;

    /// Whether it is sound but for a host or GPUs.
    bool needsPlace() const { return !refusal && (booking.host.isEmpty() || gpuIndexes.isEmpty()); }
    /// For a row that is no booking at all. The first reason counts.
    void refuse(const QString &reason);
};

/// What is needed to make instants of a file's times, and to choose among them.
struct ImportWindow
{
    static constexpr Interval always{Instant::min(), Instant::max()};
    /// How far a series with no end is followed where `period` has none either: any academic year fits.
    static constexpr Seconds horizon = std::chrono::days(365);

    QTimeZone zone; ///< The lab's.
    Instant now;
    Interval period = always;

    /// An interval that is empty or runs backwards counts by its start, so that it is refused and not lost.
    bool takes(const Interval &interval) const { return interval.overlaps(period) || period.contains(interval.start); }
};

/// The bookings in a CSV or iCalendar file.
struct BookingFile
{
    static constexpr int mostRows = Batch::mostChanges;
    /// Our own iCalendar takes under 800 bytes a booking, so an export of `mostRows` fits.
    static constexpr int largestMib = 16;

    QList<ImportRow> rows{};
    std::optional<Instant> horizon{}; ///< Where series with no end were cut off, if any was.
    QStringList notes{};              ///< What was passed over, in sentences.

    /// It blocks, for a few seconds at worst. A row that cannot be read is refused; the others are kept.
    static Result<BookingFile> read(const QString &path, const ImportWindow &window);
    static Error tooManyRows();
};

} // namespace gpudesk
