#pragma once

#include <QJsonObject>
#include <QStringList>

namespace gpudesk {

/// A heading and a line for each row, with its fields under the columns of their names. Numbers have a decimal point in
/// any locale, and text that a spreadsheet would take for a formula gets an apostrophe.
QByteArray formatCsv(const QStringList &columns, const QList<QJsonObject> &rows);

struct CsvRecord
{
    int line = 0; ///< Where it begins, from 1.
    QStringList cells;
};

/// The first `most` records that are not blank. Blanks outside quotes are dropped, and so is the apostrophe that
/// formatCsv() adds. A quote that does not enclose a cell is an ordinary character.
QList<CsvRecord> parseCsv(QStringView text, QChar separator, qsizetype most);

} // namespace gpudesk
