#include "core/exchange/CsvBookings.h"

#include "core/base/Csv.h"
#include "core/base/Tr.h"
#include "core/exchange/Cells.h"

#include <algorithm>

namespace gpudesk {
namespace {

const QStringList bookingColumns{"user", "host", "gpus", "start", "end", "title"};

/// A title and an export's details take a few rows. The bound keeps the search for the heading short.
constexpr qsizetype mostRowsAboveHeading = 50;

QStringList columnNamesOf(const CsvRecord &record)
{
    QStringList names;
    for (const QString &cell : record.cells) {
        const QString name = cell.trimmed().toLower();
        names << (name == "gpu" ? "gpus" : name);
    }
    return names;
}

struct CsvHeading
{
    QChar separator;
    qsizetype position = 0; ///< Among the records.
    QStringList names;
};

/// The separator is the one that makes a heading appear, so a `sep=` line is just another row above it.
Result<CsvHeading> findHeading(const QString &text)
{
    for (const QChar separator : QStringView(u",;\t|")) {
        const QList<CsvRecord> records = parseCsv(text, separator, mostRowsAboveHeading + 1);
        for (qsizetype i = 0; i < records.size(); ++i) {
            const QStringList names = columnNamesOf(records[i]);
            if (!names.contains("start") || !names.contains("end"))
                continue;
            const auto twice = std::ranges::find_if(bookingColumns, [&](auto &name) { return names.count(name) > 1; });
            if (twice != bookingColumns.end())
                return Error::badFile(Tr::tr("It has two columns named \"%1\". Rename one.").arg(*twice));
            return CsvHeading{separator, i, names};
        }
    }
    return Error::badFile(Tr::tr("It has no heading with the columns \"start\" and \"end\". Put this line above the "
                                 "bookings: %1")
                              .arg(bookingColumns.join(',')));
}

/// A spreadsheet that expects another separator keeps each line in one cell, and saves that in quotes.
CsvRecord unwrapped(CsvRecord record, QChar separator)
{
    if (record.cells.size() == 1)
        record.cells = parseCsv(record.cells.first(), separator, 1).value(0).cells;
    return record;
}

Result<Interval> intervalOf(const QString &startCell, const QString &endCell, const QTimeZone &zone)
{
    if (startCell.isEmpty() || endCell.isEmpty())
        return Error::badFile(startCell.isEmpty() ? Tr::tr("It has no start.") : Tr::tr("It has no end."));
    const Result<Instant> start = parseTimeCell(startCell, zone);
    const Result<Instant> end = parseTimeCell(endCell, zone);
    if (!start || !end)
        return (start ? end : start).error();
    return Interval{*start, *end};
}

ImportRow rowOf(const CsvRecord &record, const CsvHeading &heading, const QTimeZone &zone)
{
    const auto cell = [&](const char *column) { return record.cells.value(heading.names.indexOf(column)); };
    const Result<Interval> interval = intervalOf(cell("start"), cell("end"), zone);
    const Result<QList<int>> indexes = parseGpuCell(cell("gpus"));

    ImportRow row{.line = record.line, .hasTimes = bool(interval)};
    row.booking.user = cell("user").trimmed();
    row.booking.host = cell("host").trimmed();
    row.booking.title = cell("title");
    row.booking.interval = interval ? *interval : Interval();
    row.gpuIndexes = indexes ? *indexes : QList<int>();

    const QStringList surplus = record.cells.mid(heading.names.size());
    if (!surplus.join(QString()).isEmpty() || (!surplus.isEmpty() && !interval)) {
        row.refuse(Tr::tr("It has %1 cells, and the heading has %2. Put quotes around a cell that holds the "
                          "separator, such as \"0%3 1\".")
                       .arg(record.cells.size())
                       .arg(heading.names.size())
                       .arg(heading.separator));
    }
    if (!interval)
        row.refuse(interval.error().message);
    if (!indexes)
        row.refuse(indexes.error().message);
    return row;
}

/// One of them may be a column of ours, misspelt.
QStringList notesOnOtherColumns(QStringList names)
{
    names.removeIf([](const QString &name) { return name.isEmpty() || bookingColumns.contains(name); });
    if (names.isEmpty())
        return {};
    return {Tr::tr("Columns that are not read: %1.").arg(excerptOf(names.join(", ")))};
}

} // namespace

Result<BookingFile> readCsvBookings(const QString &text, const ImportWindow &window)
{
    const Result<CsvHeading> heading = findHeading(text);
    if (!heading)
        return heading.error();
    const qsizetype first = heading->position + 1;
    const QList<CsvRecord> records = parseCsv(text, heading->separator, first + BookingFile::mostRows + 1).mid(first);
    if (records.size() > BookingFile::mostRows)
        return BookingFile::tooManyRows();

    BookingFile file{.notes = notesOnOtherColumns(heading->names)};
    for (const CsvRecord &record : records) {
        if (columnNamesOf(record) == heading->names) // Files that were joined repeat it.
            continue;
        const ImportRow row = rowOf(unwrapped(record, heading->separator), *heading, window.zone);
        if (!row.hasTimes || window.takes(row.booking.interval))
            file.rows << row;
    }
    return file;
}

QByteArray writeCsvBookings(const QList<Booking> &bookings, const GpuTable &gpus)
{
    QList<QJsonObject> rows;
    for (const Booking &booking : bookings) {
        QJsonObject row = booking.toJson(gpus);
        row["gpus"] = formatGpuCell(gpus.indexesOf(booking.host, booking.gpuSlots));
        rows << row;
    }
    return formatCsv(bookingColumns, rows);
}

} // namespace gpudesk
