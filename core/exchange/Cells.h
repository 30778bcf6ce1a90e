#pragma once

#include "core/base/Time.h"

/// Values as people type them into a spreadsheet, and as it saves them.
namespace gpudesk {

/// ISO 8601, "11.01.2027 9:00", "1/13/2027 9:00 AM", "11 Jan 2027" and the like. It never guesses which number is the
/// day, nor which of two instants a clock change offers.
Result<Instant> parseTimeCell(const QString &cell, const QTimeZone &zone);

/// "0,1", "0 1", "0;1" or "0-3"; none for an empty cell. A list that was taken for a number or a date is refused.
Result<QList<int>> parseGpuCell(const QString &cell);

/// "0,1,2"
QString formatGpuCell(const QList<int> &indexes);

/// The start of a text of any length, for a message.
QString excerptOf(const QString &text);

} // namespace gpudesk
