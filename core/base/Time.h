#pragma once

#include "core/base/Result.h"

#include <QDateTime>
#include <QTimeZone>

#include <chrono>

namespace gpudesk {

using namespace std::chrono_literals;

using Seconds = std::chrono::seconds;
using Instant = std::chrono::sys_seconds;

/// Half-open: it holds its start but not its end, so intervals that touch do not overlap.
struct Interval
{
    Instant start;
    Instant end;

    Seconds length() const { return end - start; }
    bool contains(Instant instant) const { return start <= instant && instant < end; }
    bool overlaps(const Interval &other) const { return std::max(start, other.start) < std::min(end, other.end); }
    bool operator==(const Interval &) const = default;

    static Interval from(Instant start) { return {start, Instant::max()}; }
};

class Clock
{
public:
    virtual ~Clock() = default;
    virtual Instant now() const = 0;
};

class SystemClock final : public Clock
{
public:
    Instant now() const override { return std::chrono::floor<Seconds>(std::chrono::system_clock::now()); }
};

/// Since 1970, as files and hosts hold an instant.
inline qint64 toUnixTime(Instant instant)
{
    return instant.time_since_epoch().count();
}

inline Instant fromUnixTime(qint64 seconds)
{
    return Instant(Seconds(seconds));
}

Instant toInstant(const QDateTime &dateTime);
QDateTime toDateTime(Instant instant, const QTimeZone &zone);

/// What clocks in `zone` show, dressed as UTC, so that adding days or hours to it knows no clock change.
QDateTime wallClockOf(Instant instant, const QTimeZone &zone);
/// The way back, as in iCalendar: a time that happens twice is the first, and a skipped 02:30 is 03:30.
Instant fromWallClock(const QDateTime &wallClock, const QTimeZone &zone);

/// Reads "now" or ISO 8601. A time without an offset is in `zone`; one that a clock change skips or repeats is refused.
Result<Instant> parseInstant(const QString &text, const QTimeZone &zone, Instant now);
/// Reads "90m", "36h", "3d", "1.5h" or "1h30m", up to ten years.
Result<Seconds> parseDuration(const QString &text);

/// "2027-01-11T09:00:00Z"
QString formatIso(Instant instant);
/// "2027-01-11 10:00", for tables.
QString formatDateAndTime(Instant instant, const QTimeZone &zone);
/// "Mon 11 Jan 10:00"
QString formatInstant(Instant instant, const QTimeZone &zone);
/// "Mon 11 Jan 10:00 – 12:00", with the second date where it differs.
QString formatInterval(const Interval &interval, const QTimeZone &zone);
/// "3 days", "5 h 20 min"
QString formatDuration(Seconds duration);

} // namespace gpudesk
