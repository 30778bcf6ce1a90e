#include "core/booking/LedgerFile.h"

#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// Times are seconds since 1970, in UTC.
const QList<Database::Migration> ledgerMigrations{{
    R"(CREATE TABLE gpus (
           host TEXT NOT NULL, slot INTEGER NOT NULL, position INTEGER NOT NULL,
           name TEXT NOT NULL, uuid TEXT NOT NULL, bus_id TEXT NOT NULL, memory_mib REAL,
           seen INTEGER NOT NULL, missing INTEGER NOT NULL,
           PRIMARY KEY (host, slot)))",
    R"(CREATE TABLE bookings (
           id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL,
           holder TEXT NOT NULL, host TEXT NOT NULL, starts INTEGER NOT NULL, ends INTEGER NOT NULL,
           title TEXT NOT NULL, cancelled INTEGER NOT NULL,
           CHECK (starts <= ends)))",
    R"(CREATE TABLE booked_slots (
           booking INTEGER NOT NULL REFERENCES bookings, slot INTEGER NOT NULL,
           PRIMARY KEY (booking, slot)) WITHOUT ROWID)",
    "CREATE INDEX bookings_by_end ON bookings (ends)",
}};

qint64 stored(Instant instant)
{
    return instant.time_since_epoch().count();
}

Booking bookingFrom(const QSqlRecord &row)
{
    const auto instant = [&](const char *column) { return Instant(Seconds(row.value(column).toLongLong())); };
    QList<int> gpuSlots;
    for (const QString &slot : row.value("slots").toString().split(',', Qt::SkipEmptyParts))
        gpuSlots << slot.toInt();
    std::ranges::sort(gpuSlots);
    return {.id = row.value("id").toString(),
            .revision = row.value("revision").toInt(),
            .user = row.value("holder").toString(),
            .host = row.value("host").toString(),
            .gpuSlots = gpuSlots,
            .interval = {instant("starts"), instant("ends")},
            .title = row.value("title").toString(),
            .cancelled = row.value("cancelled").toBool()};
}

GpuRecord gpuFrom(const QSqlRecord &row)
{
    return {.slot = row.value("slot").toInt(),
            .index = row.value("position").toInt(),
            .name = row.value("name").toString(),
            .uuid = row.value("uuid").toString(),
            .busId = row.value("bus_id").toString(),
            .memoryMib = row.isNull("memory_mib") ? Reading() : row.value("memory_mib").toDouble(),
            .seen = row.value("seen").toBool(),
            .missing = row.value("missing").toBool()};
}

} // namespace

Result<LedgerFile> LedgerFile::open(const QString &path)
{
    Result<std::unique_ptr<Database>> database = Database::open(path, ledgerMigrations);
    if (!database)
        return database.error();
    return LedgerFile(std::move(*database));
}

Result<QList<Booking>> LedgerFile::bookings(const Interval &period)
{
    return select("ends > ? AND starts < ? AND NOT cancelled", {stored(period.start), stored(period.end)});
}

Result<Booking> LedgerFile::booking(const QString &id)
{
    const Result<QList<Booking>> found = select("id = ?", {id});
    if (!found)
        return found.error();
    if (found->isEmpty())
        return Error{"not-found", Tr::tr("There is no booking \"%1\".").arg(id), Error::Kind::BadInput};
    return found->first();
}

Result<Booking> LedgerFile::save(Booking booking)
{
    ++booking.revision;
    const auto saved = m_database->execute("REPLACE INTO bookings VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                                           {booking.id.isEmpty() ? QVariant() : booking.id, booking.revision,
                                            booking.user, booking.host, stored(booking.interval.start),
                                            stored(booking.interval.end), booking.title, booking.cancelled});
    if (!saved)
        return saved.error();
    booking.id = saved->first().value(0).toString();

    if (const auto cleared = m_database->execute("DELETE FROM booked_slots WHERE booking = ?", {booking.id}); !cleared)
        return cleared.error();
    for (const int slot : std::as_const(booking.gpuSlots)) {
        if (const auto added = m_database->execute("INSERT INTO booked_slots VALUES (?, ?)", {booking.id, slot});
            !added)
            return added.error();
    }
    return booking;
}

Result<GpuTable> LedgerFile::gpus()
{
    const auto rows = m_database->execute("SELECT * FROM gpus ORDER BY slot");
    if (!rows)
        return rows.error();
    GpuTable table;
    for (const QSqlRecord &row : *rows) {
        const QString host = row.value("host").toString();
        table.set(host, table.of(host) << gpuFrom(row));
    }
    return table;
}

Result<> LedgerFile::saveGpus(const QString &host, const QList<GpuRecord> &records)
{
    for (const GpuRecord &gpu : records) {
        const auto saved = m_database->execute("REPLACE INTO gpus VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                               {host, gpu.slot, gpu.index, gpu.name, gpu.uuid, gpu.busId,
                                                gpu.memoryMib ? *gpu.memoryMib : QVariant(), gpu.seen, gpu.missing});
        if (!saved)
            return saved.error();
    }
    // A card that was only ever declared, is not there and was never booked is a slip in the lab file.
    const auto pruned = m_database->execute(
        "DELETE FROM gpus WHERE host = ? AND missing AND NOT seen AND slot NOT IN"
        " (SELECT slot FROM booked_slots JOIN bookings ON id = booking WHERE bookings.host = gpus.host)",
        {host});
    if (!pruned)
        return pruned.error();
    return Done();
}

Result<qint64> LedgerFile::foreignChangeCount()
{
    const auto rows = m_database->execute("PRAGMA data_version");
    if (!rows)
        return rows.error();
    return rows->first().value(0).toLongLong();
}

Result<QList<Booking>> LedgerFile::select(const QString &condition, const QVariantList &values)
{
    const auto rows = m_database->execute(
        "SELECT *, (SELECT group_concat(slot) FROM booked_slots WHERE booking = id) AS slots FROM bookings WHERE "
            + condition + " ORDER BY starts, id",
        values);
    if (!rows)
        return rows.error();
    QList<Booking> found;
    std::ranges::transform(*rows, std::back_inserter(found), bookingFrom);
    return found;
}

} // namespace gpudesk
