#include "core/base/Csv.h"

#include <QLocale>
#include <QRegularExpression>

namespace gpudesk {
namespace {

QString csvCell(const QJsonValue &value)
{
    static const QRegularExpression formula(R"(^\s*[=+@-]|^[\t\r])");
    static const QRegularExpression needsQuotes(R"([",;\t\r\n])");

    if (value.isBool())
        return value.toBool() ? "true" : "false";
    if (value.isDouble()) {
        const qint64 whole = value.toInteger();
        return whole != 0 ? QString::number(whole)
                          : QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
    }
    QString text = value.toString();
    if (text.contains(formula))
        text.prepend('\'');
    return text.contains(needsQuotes) ? '"' + text.replace('"', R"("")") + '"' : text;
}

} // namespace

QByteArray formatCsv(const QStringList &columns, const QList<QJsonObject> &rows)
{
    QString csv = columns.join(',') + "\r\n";
    for (const QJsonObject &row : rows) {
        QStringList cells;
        for (const QString &column : columns)
            cells << csvCell(row.value(column));
        csv += cells.join(',') + "\r\n";
    }
    return csv.toUtf8();
}

} // namespace gpudesk
