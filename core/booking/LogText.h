#pragma once

#include "core/booking/LogEntry.h"

/// The change log, for people and for scripts.
namespace gpudesk {

/// One step in words. A step that changed many bookings of a series alike is one line.
struct LogLine
{
    Instant at;
    QString actor;
    QString holder;
    QString ids; ///< "12", or "12…326" for many.
    QString what;
};

/// Enough entries for a few classes of a semester, and few enough to read at once.
inline constexpr int usualLogLimit = 2000;

QList<LogLine> describeLog(const QList<LogEntry> &entries, const GpuTable &gpus, const QTimeZone &zone);
/// A line for each entry, with the booking as the change left it.
QByteArray logCsv(const QList<LogEntry> &entries, const GpuTable &gpus, const QTimeZone &zone);
QJsonObject logEntryToJson(const LogEntry &entry, const GpuTable &gpus, const QTimeZone &zone);

} // namespace gpudesk
