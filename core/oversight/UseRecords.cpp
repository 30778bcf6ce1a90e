#include "core/oversight/UseRecords.h"

#include "core/base/Json.h"
#include "core/oversight/Oversight.h"
#include "core/oversight/TraceSum.h"
#include "core/oversight/WatchFile.h"

#include <QJsonDocument>

#include <algorithm>
#include <tuple>

namespace gpudesk {
namespace {

using watchfile::instantFrom;

/// A row of `traces`.
struct DayTrace
{
    Instant day;
    QString host;
    int slot;
    Seconds step;
    QByteArray percents;
};

Result<QList<DayTrace>> dayTraces(Database &database, const QString &condition, const QVariantList &values)
{
    return watchfile::select(database, "SELECT day, host, slot, step, percents FROM traces WHERE " + condition, values,
                             [](const QVariantList &row) {
                                 return DayTrace{instantFrom(row[0]), row[1].toString(), row[2].toInt(),
                                                 Seconds(row[3].toLongLong()), row[4].toByteArray()};
                             });
}

Result<> saveDayTrace(Database &database, const DayTrace &trace)
{
    return watchfile::run(database, "INSERT OR REPLACE INTO traces VALUES (?, ?, ?, ?, ?)",
                          {toUnixTime(trace.day), trace.host, trace.slot, qint64(trace.step.count()), trace.percents});
}

Instant startOfDay(Instant instant)
{
    return std::chrono::floor<std::chrono::days>(instant);
}

QString occupantsToText(const QList<Occupant> &occupants)
{
    const QJsonArray array = json::array(occupants, [](const Occupant &each) {
        return QJsonObject{{"name", each.name},
                           {"groups", each.groups ? QJsonArray::fromStringList(*each.groups) : QJsonValue()},
                           {"login", each.login}};
    });
    return QString::fromUtf8(QJsonDocument(array).toJson(QJsonDocument::Compact));
}

QList<Occupant> occupantsFromText(const QString &text)
{
    return json::list(QJsonDocument::fromJson(text.toUtf8()).array(), [](const QJsonObject &each) {
        const QJsonValue groups = each["groups"];
        return Occupant{each["name"].toString(),
                        groups.isArray() ? std::optional(groups.toVariant().toStringList()) : std::nullopt,
                        each["login"].toString()};
    });
}

Seconds roundedUp(Seconds duration, Seconds unit)
{
    return (duration + unit - 1s) / unit * unit;
}

} // namespace

Result<> UseRecords::add(const QList<Sighting> &sightings)
{
    for (const Sighting &each : sightings) {
        Result<> added = watchfile::run(
            m_database, "INSERT INTO sightings VALUES (?, ?, ?, ?, ?, ?)",
            {each.host, each.slot, toUnixTime(each.interval.start), toUnixTime(each.interval.end),
             each.percent ? QVariant(std::clamp(*each.percent, 0, 100)) : QVariant(), occupantsToText(each.occupants)});
        if (!added)
            return added;
    }
    return Done();
}

Result<Instant> UseRecords::earliestSighting()
{
    const auto rows = m_database.execute("SELECT starts FROM sightings ORDER BY starts LIMIT 1");
    if (!rows)
        return rows.error();
    return rows->isEmpty() ? Instant::max() : instantFrom(rows->first().value(0));
}

Result<> UseRecords::fold(const Interval &period, Tallies tallies)
{
    // One that has come since the bookings were read, and reaches further back than they do, waits for the next time.
    const Result<Instant> earliest = earliestSighting();
    if (!earliest || *earliest < period.start)
        return earliest ? Result<>(Done()) : earliest.error();

    const Result<QList<Sighting>> sightings = sightingsIn(period);
    if (!sightings)
        return sightings.error();
    for (const Sighting &sighting : *sightings)
        tallies.add(sighting);
    Result<> folded = save(tallies);
    if (folded)
        folded = trace(*sightings);
    if (folded)
        folded = watchfile::run(m_database, "DELETE FROM sightings WHERE ends <= ?", {toUnixTime(period.end)});
    if (folded)
        folded = watchfile::run(m_database, "UPDATE sightings SET starts = ? WHERE starts < ?",
                                {toUnixTime(period.end), toUnixTime(period.end)});
    return folded;
}

Result<> UseRecords::thin(Instant now)
{
    const auto old = dayTraces(m_database, "step = ? AND day < ?",
                               {qint64(fineStep.count()), toUnixTime(startOfDay(now - fineLife))});
    if (!old)
        return old.error();
    for (const DayTrace &fine : *old) {
        TraceSum sum({fine.day, fine.day + 24h}, coarseStep);
        sum.add(fine.day, fine.step, fine.percents);
        if (Result<> saved = saveDayTrace(m_database, {fine.day, fine.host, fine.slot, coarseStep, sum.percents()});
            !saved)
            return saved;
    }
    return Done();
}

Result<> UseRecords::addTo(Tallies &tallies)
{
    const Result<QList<Sighting>> recent = sightingsIn(Interval::from(Instant()));
    if (!recent)
        return recent.error();
    for (const Sighting &sighting : *recent)
        tallies.add(sighting);
    return m_database.forEachRow(
        "SELECT month, user, host, used, idle, unbooked FROM tallies", {}, [&tallies](const QVariantList &row) {
            tallies.add({QDate::fromString(row[0].toString(), Qt::ISODate), row[1].toString(), row[2].toString()},
                        {0s, Seconds(row[3].toLongLong()), Seconds(row[4].toLongLong()), Seconds(row[5].toLongLong())});
        });
}

Result<QList<UseTrace>> UseRecords::traces(const Interval &period, Seconds step)
{
    const auto days =
        dayTraces(m_database, "day >= ? AND day < ?", {toUnixTime(startOfDay(period.start)), toUnixTime(period.end)});
    const Result<QList<Sighting>> recent = days ? sightingsIn(period) : days.error();
    if (!recent)
        return recent.error();

    const Seconds unit = days->isEmpty() ? fineStep : std::ranges::max(*days, {}, &DayTrace::step).step;
    const Instant start = period.start - period.start.time_since_epoch() % unit;
    step = roundedUp(
        std::max(step, roundedUp(period.end - start, Seconds(Oversight::mostSteps)) / Oversight::mostSteps), unit);
    const Interval span{start, start + roundedUp(period.end - start, step)};

    std::map<std::pair<QString, int>, TraceSum> sums;
    const auto sumOf = [&](const QString &host, int slot) -> TraceSum & {
        return sums.try_emplace({host, slot}, span, step).first->second;
    };
    for (const DayTrace &day : *days)
        sumOf(day.host, day.slot).add(day.day, day.step, day.percents);
    for (const Sighting &sighting : *recent) {
        if (sighting.percent)
            sumOf(sighting.host, sighting.slot).add(sighting.interval, *sighting.percent);
    }

    QList<UseTrace> found;
    for (const auto &[card, sum] : sums) {
        const QByteArray percents = sum.percents();
        if (percents.count(static_cast<char>(UseTrace::unobserved)) < percents.size())
            found.append({card.first, card.second, start, step, QList<qint8>(percents.begin(), percents.end())});
    }
    return found;
}

Result<QList<Sighting>> UseRecords::sightingsIn(const Interval &period)
{
    return watchfile::select(
        m_database, "SELECT host, slot, starts, ends, percent, occupants FROM sightings WHERE starts < ? AND ends > ?",
        {toUnixTime(period.end), toUnixTime(period.start)}, [&period](const QVariantList &row) {
            return Sighting{row[0].toString(),
                            row[1].toInt(),
                            {std::max(instantFrom(row[2]), period.start), std::min(instantFrom(row[3]), period.end)},
                            row[4].isNull() ? std::nullopt : std::optional(row[4].toInt()),
                            occupantsFromText(row[5].toString())};
        });
}

Result<> UseRecords::save(const Tallies &tallies)
{
    for (const auto &[key, sums] : tallies.sums()) {
        Result<> saved = watchfile::run(m_database,
                                        R"(INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?)
                                           ON CONFLICT (month, user, host) DO UPDATE SET used = used + excluded.used,
                                           idle = idle + excluded.idle, unbooked = unbooked + excluded.unbooked)",
                                        {key.month.toString(Qt::ISODate), key.user, key.host, qint64(sums.used.count()),
                                         qint64(sums.idle.count()), qint64(sums.unbooked.count())});
        if (!saved)
            return saved;
    }
    return Done();
}

Result<> UseRecords::trace(const QList<Sighting> &sightings)
{
    std::map<std::tuple<Instant, QString, int>, TraceSum> sums;
    for (const Sighting &each : sightings) {
        for (Instant day = startOfDay(each.interval.start); each.percent && day < each.interval.end; day += 24h) {
            TraceSum &sum =
                sums.try_emplace({day, each.host, each.slot}, Interval{day, day + 24h}, fineStep).first->second;
            sum.add(each.interval, *each.percent);
        }
    }
    for (auto &[key, sum] : sums) {
        const auto &[day, host, slot] = key;
        const auto earlier = dayTraces(m_database, "day = ? AND host = ? AND slot = ?", {toUnixTime(day), host, slot});
        if (!earlier)
            return earlier.error();
        for (const DayTrace &known : *earlier)
            sum.add(known.day, known.step, known.percents);
        if (Result<> saved = saveDayTrace(m_database, {day, host, slot, fineStep, sum.percents()}); !saved)
            return saved;
    }
    return Done();
}

} // namespace gpudesk
