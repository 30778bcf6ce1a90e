#include "core/exchange/Export.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/exchange/CsvBookings.h"
#include "core/exchange/IcalWriter.h"

#include <algorithm>

namespace gpudesk {

BookingExport BookingExport::of(const Calendar &calendar, const QString &user)
{
    QList<Booking> chosen = calendar.bookings.all();
    chosen.removeIf([&user](const Booking &booking) { return !user.isEmpty() && !booking.isHeldBy(user); });
    return {chosen, calendar.gpus};
}

Result<BookingExport::Format> BookingExport::formatOf(const QString &path)
{
    if (path.endsWith(".ics", Qt::CaseInsensitive))
        return Format::Ical;
    if (path.endsWith(".csv", Qt::CaseInsensitive))
        return Format::Csv;
    return Error::badArguments(Tr::tr("Cannot export to %1: the name must end in .ics or .csv.").arg(path));
}

QStringList BookingExport::caveats(Format format) const
{
    const auto isPlain = [](const Booking &booking) {
        return booking.kind == Booking::Kind::Personal && booking.series.isEmpty() && booking.coHolders.isEmpty();
    };
    QStringList sentences;
    if (format == Format::Csv && !std::ranges::all_of(bookings, isPlain))
        sentences << Tr::tr("CSV has no columns for classes, maintenance, series or co-holders. iCalendar keeps them.");
    if (bookings.size() > BookingFile::mostRows)
        sentences << Tr::tr("One import takes at most %L1 bookings.").arg(BookingFile::mostRows);
    return sentences;
}

QString BookingExport::summaryOnceIn(const QString &path) const
{
    return Tr::tr("Exported %n booking(s) to %1.", nullptr, static_cast<int>(bookings.size())).arg(path);
}

Result<> BookingExport::write(const QString &path, const Lab &lab, Instant now) const
{
    const Result<Format> format = formatOf(path);
    if (!format)
        return format.error();
    return writeFile(path, *format == Format::Csv ? writeCsvBookings(bookings, gpus)
                                                  : writeIcalBookings(bookings, gpus, lab, now));
}

} // namespace gpudesk
