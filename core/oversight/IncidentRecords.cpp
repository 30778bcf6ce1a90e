#include "core/oversight/IncidentRecords.h"

#include "core/base/Json.h"
#include "core/oversight/WatchFile.h"

#include <QJsonDocument>

namespace gpudesk {
namespace {

using watchfile::instantFrom;

template <typename T>
QString listToText(const QList<T> &items)
{
    return QString::fromUtf8(QJsonDocument(json::array(items, std::identity())).toJson(QJsonDocument::Compact));
}

template <typename T>
QList<T> listFromText(const QVariant &text)
{
    QList<T> items;
    for (const QVariant &item : QJsonDocument::fromJson(text.toByteArray()).array().toVariantList())
        items << item.value<T>();
    return items;
}

Docket docketFrom(const QVariantList &row)
{
    return {{.id = row[0].toLongLong(),
             .kind = incidentKindFromCode(row[1].toString()).value_or(Incident::Kind::Unattributed),
             .host = row[2].toString(),
             .gpus = listFromText<int>(row[3]),
             .user = row[4].toString(),
             .holder = row[5].toString(),
             .bookingId = row[6].toString(),
             .programs = listFromText<QString>(row[7]),
             .seen = {instantFrom(row[8]), instantFrom(row[9])},
             .isOver = row[10].toBool(),
             .wasReleased = row[11].toBool()},
            static_cast<Docket::Stage>(row[12].toInt()),
            row[13].isNull() ? std::nullopt : std::optional(instantFrom(row[13]))};
}

} // namespace

Result<bool> IncidentRecords::note(const QList<Incident> &incidents)
{
    bool isNews = false;
    for (const Incident &incident : incidents) {
        Result<bool> noted = note(incident);
        if (!noted)
            return noted;
        isNews = isNews || *noted;
    }
    return isNews;
}

Result<bool> IncidentRecords::note(const Incident &incident)
{
    const QVariantList identity{toUnixTime(incident.seen.start),
                                incident.host,
                                kindCode(incident.kind),
                                incident.user,
                                incident.holder,
                                incident.bookingId};
    const auto known =
        select("WHERE starts = ? AND host = ? AND kind = ? AND user = ? AND holder = ? AND booking = ?", identity);
    if (!known)
        return known.error();

    const QVariantList course{listToText(incident.gpus), listToText(incident.programs), toUnixTime(incident.seen.end),
                              incident.isOver};
    const Result<> written =
        known->isEmpty()
            ? watchfile::run(m_database,
                             R"(INSERT INTO incidents (starts, host, kind, user, holder, booking,
                                gpus, programs, ends, is_over, released, stage)
                                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0))",
                             identity + course + QVariantList{incident.wasReleased})
            : watchfile::run(m_database,
                             "UPDATE incidents SET gpus = ?, programs = ?, ends = ?, is_over = ? WHERE id = ?",
                             course + QVariantList{known->first().incident.id});
    if (!written)
        return written.error();
    return known->isEmpty() || known->first().incident.isOver != incident.isOver;
}

Result<QList<Incident>> IncidentRecords::find(const IncidentQuery &query)
{
    const auto rows = select(R"(WHERE ? IN ('', user, holder) AND ? IN ('', host) AND starts < ? AND ends >= ?
                                AND NOT (? AND is_over) ORDER BY starts DESC, id DESC LIMIT ?)",
                             {query.user, query.host, toUnixTime(query.period.end), toUnixTime(query.period.start),
                              query.onlyOpen, std::max(query.limit, 0)});
    if (!rows)
        return rows.error();
    QList<Incident> incidents;
    for (const Docket &docket : *rows)
        incidents << docket.incident;
    return incidents;
}

Result<QList<Docket>> IncidentRecords::dockets()
{
    return select("WHERE stage IN (0, 2) OR (stage = 1 AND is_over = 0) ORDER BY +id",
                  {}); // The plus keeps the index in use.
}

Result<> IncidentRecords::save(const Docket &docket)
{
    return watchfile::run(m_database, "UPDATE incidents SET stage = ?, release_at = ?, released = ? WHERE id = ?",
                          {static_cast<int>(docket.stage),
                           docket.releaseAt ? toUnixTime(*docket.releaseAt) : QVariant(), docket.incident.wasReleased,
                           docket.incident.id});
}

Result<QList<Docket>> IncidentRecords::select(const QString &clauses, const QVariantList &values)
{
    return watchfile::select(m_database, "SELECT * FROM incidents " + clauses, values, docketFrom);
}

} // namespace gpudesk
