#include "core/tensorhive/Holding.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QtEndian>

#include <algorithm>
#include <map>

namespace gpudesk::hive {
namespace {

// Both are stored on the server, so neither is translated.
const QString titleOfUntitled = "(no title)"; ///< The server takes no empty title.
const QString seriesMark = "gpudesk series "; ///< It knows no series, so their ids are kept as descriptions.

int revisionOf(const QList<Row> &rows)
{
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (const Row &row : rows)
        digest.addData(QJsonDocument(QJsonArray{row.id, row.isCancelled, row.toJson()}).toJson());
    return static_cast<int>(qFromBigEndian<quint32>(digest.result().constData()) >> 2); // With room to count on.
}

Row firstRowOf(const Booking &booking, const Site &site)
{
    return {.userId = site.users.value(booking.user).id,
            .user = booking.user,
            .description = booking.series.isEmpty() ? QString() : seriesMark + booking.series};
}

} // namespace

Holding Holding::of(QList<Row> rows, const Site &site)
{
    std::ranges::sort(rows, {}, &Row::id);
    const Row &oldest = rows.constFirst();
    Booking booking{QString::number(oldest.id),
                    revisionOf(rows),
                    oldest.user,
                    site.seats.value(oldest.card).host,
                    {},
                    oldest.interval,
                    oldest.title == titleOfUntitled ? QString() : oldest.title,
                    oldest.isCancelled};
    if (oldest.description.startsWith(seriesMark))
        booking.series = oldest.description.mid(seriesMark.size()).simplified().section(' ', 0, 0);
    for (const Row &row : std::as_const(rows)) {
        if (const int slot = site.seats.value(row.card).slot; !booking.gpuSlots.contains(slot))
            booking.gpuSlots << slot;
    }
    std::ranges::sort(booking.gpuSlots);
    return {booking, rows};
}

bool Holding::has(const QString &rowId) const
{
    return std::ranges::any_of(rows, [&rowId](const Row &row) { return QString::number(row.id) == rowId; });
}

QList<Holding> holdingsIn(const QList<Row> &rows, const Site &site)
{
    std::map<std::tuple<Instant, Instant, QString, int, QString, bool>, QList<Row>> groups;
    for (const Row &row : rows) {
        if (const auto seat = site.seats.constFind(row.card); seat != site.seats.cend())
            groups[{row.interval.start, row.interval.end, seat->host, row.userId, row.title, row.isCancelled}] << row;
    }
    QList<Holding> holdings;
    for (const auto &group : groups)
        holdings << Holding::of(group.second, site);
    std::ranges::sort(holdings, {},
                      [](const Holding &each) { return std::pair(each.booking.interval.start, each.rows.first().id); });
    return holdings;
}

QList<Row> rowsFor(const Booking &booking, const QList<Row> &present, const Site &site)
{
    QStringList vacant;
    for (const int slot : booking.gpuSlots)
        vacant << site.gpus.find(booking.host, slot).value_or(GpuRecord()).uuid;

    QList<Row> rows = present.mid(0, vacant.size());
    Row further = present.isEmpty() ? firstRowOf(booking, site) : present.first();
    further.id = 0;
    further.card.clear();
    rows.resize(vacant.size(), further);
    for (Row &row : rows) {
        if (!vacant.removeOne(row.card))
            row.card.clear();
        row.interval = booking.interval;
        row.title = booking.title.isEmpty() ? titleOfUntitled : booking.title;
    }
    for (Row &row : rows) {
        if (row.card.isEmpty())
            row.card = vacant.takeFirst();
    }
    return rows;
}

} // namespace gpudesk::hive
