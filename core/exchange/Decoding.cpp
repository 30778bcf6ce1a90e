#include "core/exchange/Decoding.h"

#include "core/base/Tr.h"
#include "core/exchange/IcalParser.h"

#include <QStringDecoder>

namespace gpudesk {
namespace {

/// All our formats begin in ASCII, which UTF-16 pads with a zero byte, so it shows even without its mark.
QStringConverter::Encoding unicodeEncodingOf(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    const qsizetype firstZero = bytes.left(8).indexOf('\0');
    if (firstZero < 0)
        return QStringConverter::Utf8;
    return firstZero % 2 == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

} // namespace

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

Error cannotImport(const QString &path, const QString &cause)
{
    return Error::badFile(Tr::tr("Cannot import %1. %2").arg(path, cause));
}

} // namespace gpudesk
