#include "core/exchange/BookingFile.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/exchange/CsvBookings.h"
#include "core/exchange/Decoding.h"
#include "core/exchange/IcalReader.h"

namespace gpudesk {
namespace {

Result<BookingFile> readContents(const QString &path, const QByteArray &bytes, const ImportWindow &window)
{
    const Result<QString> text = decodeText(bytes);
    if (!text)
        return text.error();
    const QStringView trimmed = QStringView(*text).trimmed();
    if (trimmed.isEmpty())
        return Error::badFile(Tr::tr("It is empty."));
    const bool isIcal =
        path.endsWith(".ics", Qt::CaseInsensitive) || trimmed.startsWith(u"BEGIN:VCALENDAR", Qt::CaseInsensitive);
    return isIcal ? readIcalBookings(*text, window) : readCsvBookings(*text, window);
}

} // namespace

void ImportRow::refuse(const QString &reason)
{
    if (!refusal)
        refusal = Error{"bad-row", reason, Error::Kind::BadInput};
}

Result<BookingFile> BookingFile::read(const QString &path, const ImportWindow &window)
{
    const Result<QByteArray> bytes = readFile(path, largestMib);
    if (!bytes)
        return bytes.error();
    Result<BookingFile> file = readContents(path, *bytes, window);
    if (!file)
        return cannotImport(path, file.error().message);
    return file;
}

Error BookingFile::tooManyRows()
{
    return Error::badFile(Tr::tr("It holds over %L1 bookings, the most that one import takes.").arg(mostRows));
}

} // namespace gpudesk
