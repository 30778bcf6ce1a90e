#include "core/exchange/Cells.h"

#include "core/base/Tr.h"
#include "core/lab/Notation.h"

#include <QLocale>
#include <QRegularExpression>

namespace gpudesk {
namespace {

/// Without the many kinds of blank and the wide digits that pasted text brings. No time or list is as long as the cut.
QString plainCell(const QString &cell)
{
    return cell.left(300).normalized(QString::NormalizationForm_KC).simplified();
}

Error notATime(const QString &cell)
{
    static const QRegularExpression serialNumber(R"(^\d{5}(?:[.,]\d+)?$)");
    const QString message =
        cell.contains(serialNumber)
            ? Tr::tr("\"%1\" is a spreadsheet's number for a date. Format the column as a date and time.")
            : Tr::tr("\"%1\" is not a date and time. Write 2027-01-11 09:00 or 11.01.2027 09:00.");
    return Error::badFile(message.arg(excerptOf(cell)));
}

QDate dateWithMonthName(const QString &text)
{
    for (const char *format : {"d MMM yyyy", "d MMMM yyyy", "d-MMM-yyyy", "MMM d, yyyy", "MMMM d, yyyy"}) {
        if (const QDate date = QLocale::c().toDate(text, format); date.isValid())
            return date;
    }
    return {};
}

/// An invalid date if `text` is none, and an error if it could be two.
Result<QDate> parseDatePart(const QString &text)
{
    static const QRegularExpression yearFirst(R"(^(\d{4})([-/.])(\d\d?)\2(\d\d?)$)");
    static const QRegularExpression yearLast(R"(^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|(?<!-)\d\d)$)");

    if (const QRegularExpressionMatch match = yearFirst.match(text); match.hasMatch())
        return QDate(match.captured(1).toInt(), match.captured(3).toInt(), match.captured(4).toInt());
    const QRegularExpressionMatch match = yearLast.match(text);
    if (!match.hasMatch())
        return dateWithMonthName(text);

    const int year = match.captured(4).toInt() + (match.capturedLength(4) == 2 ? 2000 : 0);
    const QDate dayFirst(year, match.captured(3).toInt(), match.captured(1).toInt());
    const QDate monthFirst(year, match.captured(1).toInt(), match.captured(3).toInt());
    if (match.captured(2) == "." || !monthFirst.isValid() || monthFirst == dayFirst)
        return dayFirst;
    if (!dayFirst.isValid())
        return monthFirst;
    return Error::badFile(Tr::tr("\"%1\" is ambiguous: it could be day-first or month-first. Write %2 or %3.")
                              .arg(text, dayFirst.toString(Qt::ISODate), monthFirst.toString(Qt::ISODate)));
}

/// Negative if there is no such hour.
int hourOfDay(int hour, const QString &halfOfDay)
{
    if (halfOfDay.isEmpty())
        return hour;
    return hour < 1 || hour > 12 ? -1 : hour % 12 + (halfOfDay.toUpper() == "P" ? 12 : 0);
}

} // namespace

Result<Instant> parseTimeCell(const QString &cell, const QTimeZone &zone)
{
    static const QRegularExpression parts(
        R"(^(?<date>.*?)(?:(?:T|,? )(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)?)"
        R"((?: ?(?<half>[AP])\.?M\.?)? ?(?:(?<utc>Z|UTC|GMT)|(?:UTC|GMT)?(?<offset>[+-]\d\d(?::?\d\d)?))?)?$)",
        QRegularExpression::CaseInsensitiveOption);

    const QString text = plainCell(cell);
    const QRegularExpressionMatch match = parts.match(text);
    const Result<QDate> date = parseDatePart(match.captured("date"));
    if (!date)
        return date.error();
    const int hour = hourOfDay(match.captured("hour").toInt(), match.captured("half"));
    const int minute = match.captured("minute").toInt();
    const int second = match.captured("second").toInt();
    const bool endsDay = hour == 24 && minute == 0 && second == 0;
    const QTime time(endsDay ? 0 : hour, minute, second);
    if (!date->isValid() || !time.isValid())
        return notATime(text);

    const QString iso = date->addDays(endsDay ? 1 : 0).toString(Qt::ISODate) + ' ' + time.toString(Qt::ISODate);
    return parseInstant(iso + (match.hasCaptured("utc") ? "Z" : match.captured("offset")), zone, {});
}

Result<QList<int>> parseGpuCell(const QString &cell)
{
    static const QRegularExpression decoration(R"(^GPUs? ?|^\[|\]$|^\d+\K\.0+$)",
                                               QRegularExpression::CaseInsensitiveOption);
    // 0,1 as 0.1; 2 as 2,00; 1-3 as 01-03, 01.mar, 3-Jan or 2027-03-01.
    static const QRegularExpression mangled(R"(\d[./]\d|\b0\d|\d[-. ]\p{L}{3}|\p{L}{3}[-.]\d|\d{4})");
    static const QRegularExpression otherSeparator(R"( ?[;+] ?|(?<=\d) (?=\d))");

    QString text = plainCell(cell).remove(decoration);
    if (text.isEmpty())
        return QList<int>();
    if (text.contains(mangled)) {
        return Error::badFile(Tr::tr("\"%1\" is not a list of GPUs: a spreadsheet may have turned it into a number or "
                                     "a date. Format the column as text, or write the indexes with blanks: 0 1 2.")
                                  .arg(excerptOf(cell)));
    }
    return parseGpuIndexes(text.replace(otherSeparator, ","));
}

QString formatGpuCell(const QList<int> &indexes)
{
    QStringList numbers;
    for (const int index : indexes)
        numbers << QString::number(index);
    return numbers.join(',');
}

QString excerptOf(const QString &text)
{
    constexpr qsizetype longest = 80; // A line of a terminal.
    return text.size() > longest ? text.left(longest) + "…" : text;
}

} // namespace gpudesk
