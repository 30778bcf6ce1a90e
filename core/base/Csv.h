#pragma once

#include <QJsonObject>
#include <QStringList>

namespace gpudesk {

/// A heading and a line for each row, with its fields under the columns of their names. Numbers have a decimal point in
/// any locale, and text that a spreadsheet would take for a formula gets an apostrophe.
QByteArray formatCsv(const QStringList &columns, const QList<QJsonObject> &rows);

} // namespace gpudesk
