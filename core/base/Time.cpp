#include "core/base/Time.h"

#include "core/base/Tr.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace gpudesk {
namespace {

constexpr Seconds longestDuration = std::chrono::days(3660);

/// The instants at which clocks in `zone` show `wallClock`: none in spring's gap, two in autumn's repeated hour.
QList<Instant> instantsShowing(const QDateTime &wallClock, const QTimeZone &zone)
{
    QList<Instant> instants;
    for (const int days : {-1, 1}) {
        const int offset = zone.offsetFromUtc(wallClock.addDays(days));
        const QDateTime candidate = wallClock.addSecs(-offset);
        if (zone.offsetFromUtc(candidate) == offset && !instants.contains(toInstant(candidate)))
            instants.append(toInstant(candidate));
    }
    return instants;
}

Result<Instant> resolveLocalTime(const QString &text, const QDateTime &wallClock, const QTimeZone &zone)
{
    const QList<Instant> instants = instantsShowing(wallClock, zone);
    const QString zoneName = QString::fromUtf8(zone.id());
    if (instants.isEmpty())
        return Error::badArguments(Tr::tr("%1 does not exist in %2: the clock change skips it.").arg(text, zoneName));
    if (instants.size() > 1) {
        const auto withOffset = [&](Instant instant) { return toDateTime(instant, zone).toString(Qt::ISODate); };
        return Error::badArguments(Tr::tr("%1 happens twice in %2 because of the clock change. Write %3 or %4.")
                                       .arg(text, zoneName, withOffset(instants[0]), withOffset(instants[1])));
    }
    return instants.first();
}

} // namespace

Instant toInstant(const QDateTime &dateTime)
{
    return fromUnixTime(dateTime.toSecsSinceEpoch());
}

QDateTime toDateTime(Instant instant, const QTimeZone &zone)
{
    return QDateTime::fromSecsSinceEpoch(toUnixTime(instant), zone);
}

QDateTime wallClockOf(Instant instant, const QTimeZone &zone)
{
    const QDateTime local = toDateTime(instant, zone);
    return {local.date(), local.time(), Qt::UTC};
}

Instant fromWallClock(const QDateTime &wallClock, const QTimeZone &zone)
{
    const Instant byEarlierOffset = toInstant(wallClock.addSecs(-zone.offsetFromUtc(wallClock.addDays(-1))));
    return instantsShowing(wallClock, zone).value(0, byEarlierOffset);
}

Result<Instant> parseInstant(const QString &text, const QTimeZone &zone, Instant now)
{
    static const QRegularExpression iso(
        R"(^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(?:(?<=:\d\d:\d\d)[.,]\d+)? ?(Z|[+-]\d\d(?::?\d\d)?)?)?$)");

    static const QRegularExpression compact(R"(^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d))");

    const QString cleaned = text.trimmed().toUpper().replace(compact, R"(\1-\2-\3T\4:\5:\6)");
    if (cleaned == "NOW")
        return now;
    const QRegularExpressionMatch match = iso.match(cleaned);
    const QString time = match.hasCaptured(2) ? match.captured(2) : QString("00:00");
    const QString offset = match.hasCaptured(3) ? match.captured(3) : QString("Z");
    const QDateTime parsed = QDateTime::fromString(match.captured(1) + 'T' + time + offset, Qt::ISODate);
    if (!match.hasMatch() || !parsed.isValid()) {
        return Error::badArguments(
            Tr::tr("\"%1\" is not a time. Write \"now\", or a date and time such as 2027-01-11T09:00.").arg(text));
    }
    return match.hasCaptured(3) ? toInstant(parsed) : resolveLocalTime(text, parsed, zone);
}

Result<Seconds> parseDuration(const QString &text)
{
    // Forms are filled in by formatDuration(), so its words for days are read too.
    static const QString part = R"((\d+(?:\.\d+|,\d\d?)?) *(s|min|m|h|days?|dzień|dni|d) *)";
    static const QRegularExpression whole(QRegularExpression::anchoredPattern("(?:" + part + ")+"));
    static const QRegularExpression single(part);
    static const QHash<QChar, double> unitSeconds{{'s', 1}, {'m', 60}, {'h', 3600}, {'d', 86400}};

    const QString cleaned = text.trimmed().toLower();
    if (!whole.match(cleaned).hasMatch()) {
        return Error::badArguments(
            Tr::tr("\"%1\" is not a duration. Write a number and a unit, such as 90m, 36h or 3d.").arg(text));
    }
    double seconds = 0;
    for (const QRegularExpressionMatch &match : single.globalMatch(cleaned))
        seconds += match.captured(1).replace(',', '.').toDouble() * unitSeconds[match.captured(2).front()];
    if (seconds > static_cast<double>(longestDuration.count()))
        return Error::badArguments(Tr::tr("The duration %1 is over the limit of ten years.").arg(text));
    return Seconds(std::llround(seconds));
}

QString formatIso(Instant instant)
{
    return QDateTime::fromSecsSinceEpoch(toUnixTime(instant), Qt::UTC).toString(Qt::ISODate);
}

QString formatDateAndTime(Instant instant, const QTimeZone &zone)
{
    return toDateTime(instant, zone).toString("yyyy-MM-dd HH:mm");
}

QString formatInstant(Instant instant, const QTimeZone &zone)
{
    return QLocale().toString(toDateTime(instant, zone), Tr::tr("ddd d MMM HH:mm"));
}

QString formatInterval(const Interval &interval, const QTimeZone &zone)
{
    const QDateTime end = toDateTime(interval.end, zone);
    const bool sameDay = toDateTime(interval.start, zone).date() == end.date();
    return QString("%1 – %2").arg(formatInstant(interval.start, zone),
                                  sameDay ? end.toString("HH:mm") : formatInstant(interval.end, zone));
}

QString formatDuration(Seconds duration)
{
    if (duration < 1min)
        return Tr::tr("%1 s").arg(duration.count());
    QStringList parts;
    if (const auto days = static_cast<int>(duration / 24h))
        parts << Tr::tr("%n day(s)", nullptr, days);
    if (const auto hours = duration % 24h / 1h)
        parts << Tr::tr("%1 h").arg(hours);
    if (const auto minutes = duration % 1h / 1min)
        parts << Tr::tr("%1 min").arg(minutes);
    return parts.join(' ');
}

} // namespace gpudesk
