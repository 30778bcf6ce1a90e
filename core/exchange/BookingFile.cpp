#include "core/exchange/BookingFile.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/exchange/CsvBookings.h"
#include "core/exchange/IcalParser.h"
#include "core/exchange/IcalReader.h"

#include <QStringDecoder>

namespace gpudesk {
namespace {

/// Both formats begin in ASCII, which UTF-16 pads with a zero byte, so it shows even without its mark.
QStringConverter::Encoding unicodeEncodingOf(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    const qsizetype firstZero = bytes.left(8).indexOf('\0');
    if (firstZero < 0)
        return QStringConverter::Utf8;
    return firstZero % 2 == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

Result<QString> decodeText(const QByteArray &bytes)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0")) {
        return Error::badFile(Tr::tr("It is a workbook or an archive, such as .xlsx, .xls, .ods or .zip. "
                                     "Save the sheet as CSV, or unpack the archive."));
    }
    const QStringConverter::Encoding encoding = unicodeEncodingOf(bytes);
    QStringDecoder unicode(encoding, QStringConverter::Flag::Stateless);
    QString text = unicode(encoding == QStringConverter::Utf8 ? withWholeCharacters(bytes) : bytes);
    if (text.contains(QChar::Null) || (unicode.hasError() && encoding != QStringConverter::Utf8))
        return Error::badFile(Tr::tr("It holds binary data, such as zero bytes. Save it as CSV or iCalendar."));
    if (!unicode.hasError())
        return text;

    QStringDecoder windows("windows-1250"); // Qt has it through ICU, which it may be built without.
    if (!windows.isValid())
        return Error::badFile(Tr::tr("It is neither UTF-8 nor UTF-16. Save it as UTF-8."));
    return QString(windows(bytes));
}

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
        return Error::badFile(Tr::tr("Cannot import %1. %2").arg(path, file.error().message));
    return file;
}

Error BookingFile::tooManyRows()
{
    return Error::badFile(Tr::tr("It holds over %L1 bookings, the most that one import takes.").arg(mostRows));
}

} // namespace gpudesk
