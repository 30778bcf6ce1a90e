#include "core/booking/LedgerFile.h"

#include "core/base/SharedHome.h"

#include <QJsonDocument>

#include <algorithm>

namespace gpudesk {
namespace {

/// For the computer that is first to open a ledger from before `local` was stored with a computer's name.
QString claimLocalRows(const QString &table)
{
    return QString("UPDATE %1 SET host = '%2' WHERE host = 'local'").arg(table, hostAsStored("local").remove('\''));
}

/// Times are seconds since 1970, in UTC. Lists of login names have blanks between them.
const QList<Database::Migration> ledgerMigrations{
    {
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
    },
    {
        "ALTER TABLE bookings ADD kind TEXT NOT NULL DEFAULT 'personal'",
        "ALTER TABLE bookings ADD series TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE bookings ADD co_holders TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE bookings ADD students TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE bookings ADD student_group TEXT NOT NULL DEFAULT ''",
        // With both ends in the index, a week long ago is found without reading all that came after it.
        "DROP INDEX bookings_by_end",
        "CREATE INDEX bookings_by_time ON bookings (ends, starts)",
        // `earlier` and `later` are the booking's row, as a JSON array.
        R"(CREATE TABLE log (
           id INTEGER PRIMARY KEY, at INTEGER NOT NULL, actor TEXT NOT NULL, action TEXT NOT NULL,
           booking INTEGER NOT NULL REFERENCES bookings, earlier TEXT NOT NULL, later TEXT NOT NULL))",
        "CREATE INDEX log_by_booking ON log (booking)",
    },
    {
        R"(CREATE TABLE receipts (
           caller TEXT NOT NULL, key TEXT NOT NULL, at INTEGER NOT NULL, request BLOB NOT NULL, answer BLOB NOT NULL,
           PRIMARY KEY (caller, key)))",
        R"(CREATE TABLE adopted (
           origin TEXT PRIMARY KEY, booking INTEGER NOT NULL REFERENCES bookings, revision INTEGER NOT NULL))",
        "CREATE INDEX log_by_time ON log (at)", // Adopted entries join it out of their order.
        claimLocalRows("gpus"),
        claimLocalRows("bookings"),
    }};

Instant instantFrom(const QVariant &value)
{
    return fromUnixTime(value.toLongLong());
}

/// The slots, and then the columns of `bookings` in their order. The log holds such rows, so new columns go last.
QVariantList rowOf(const Booking &booking)
{
    QStringList gpuSlots;
    for (const int slot : booking.gpuSlots)
        gpuSlots << QString::number(slot);
    return {gpuSlots.join(','),
            booking.id.isEmpty() ? QVariant() : booking.id,
            booking.revision,
            booking.user,
            hostAsStored(booking.host),
            toUnixTime(booking.interval.start),
            toUnixTime(booking.interval.end),
            booking.title,
            booking.cancelled,
            kindCode(booking.kind),
            booking.series,
            booking.coHolders.join(' '),
            booking.students.join(' '),
            booking.studentGroup};
}

Booking bookingFrom(const QVariantList &row)
{
    qsizetype column = 0;
    const auto next = [&] { return row.value(column++); };
    QList<int> gpuSlots;
    for (const QString &slot : next().toString().split(',', Qt::SkipEmptyParts))
        gpuSlots << slot.toInt();
    std::ranges::sort(gpuSlots);
    return {.id = next().toString(),
            .revision = next().toInt(),
            .user = next().toString(),
            .host = hostAsShown(next().toString()),
            .gpuSlots = gpuSlots,
            .interval = {instantFrom(next()), instantFrom(next())},
            .title = next().toString(),
            .cancelled = next().toBool(),
            .kind = kindFromCode(next().toString()).value_or(Booking::Kind::Personal),
            .series = next().toString(),
            .coHolders = next().toString().split(' ', Qt::SkipEmptyParts),
            .students = next().toString().split(' ', Qt::SkipEmptyParts),
            .studentGroup = next().toString()};
}

QString logged(const std::optional<Booking> &booking)
{
    return booking ? QJsonDocument::fromVariant(rowOf(*booking)).toJson(QJsonDocument::Compact) : QString();
}

LogEntry logEntryFrom(const QSqlRecord &row)
{
    const auto booking = [&](const char *column) {
        return bookingFrom(QJsonDocument::fromJson(row.value(column).toByteArray()).toVariant().toList());
    };
    return {.at = instantFrom(row.value("at")),
            .actor = row.value("actor").toString(),
            .action = actionFromCode(row.value("action").toString()).value_or(Change::Action::Amend),
            .before = row.value("earlier").toString().isEmpty() ? std::nullopt : std::optional(booking("earlier")),
            .after = booking("later")};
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
    return select("ends > ? AND starts < ? AND NOT cancelled", {toUnixTime(period.start), toUnixTime(period.end)});
}

Result<Booking> LedgerFile::booking(const QString &id)
{
    const Result<QList<Booking>> found = select("id = ?", {id});
    if (!found)
        return found.error();
    if (found->isEmpty())
        return noSuchBooking(id);
    return found->first();
}

Result<Booking> LedgerFile::save(Booking booking)
{
    ++booking.revision;
    const auto saved = m_database->execute(
        "REPLACE INTO bookings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id", rowOf(booking).mid(1));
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

Result<> LedgerFile::addToLog(const LogEntry &entry)
{
    return perform("INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                   {toUnixTime(entry.at), entry.actor, actionCode(entry.action), entry.after.id, logged(entry.before),
                    logged(entry.after)});
}

Result<QList<LogEntry>> LedgerFile::log(const LogQuery &query)
{
    QString condition = "at >= ? AND at < ?";
    QVariantList values{toUnixTime(query.period.start), toUnixTime(query.period.end)};
    for (const auto &[test, value] : {std::pair("booking = ?", query.bookingId),
                                      {"? IN (actor, holder)", query.user},
                                      {"host = ?", hostAsStored(query.host)}}) {
        if (!value.isEmpty()) {
            condition += QString(" AND ") + test;
            values << value;
        }
    }
    const auto rows = m_database->execute("SELECT log.* FROM log JOIN bookings ON bookings.id = booking WHERE "
                                              + condition + " ORDER BY at DESC, log.id DESC LIMIT ?",
                                          values << query.limit);
    if (!rows)
        return rows.error();
    QList<LogEntry> entries;
    std::ranges::transform(*rows, std::back_inserter(entries), logEntryFrom);
    return entries;
}

Result<GpuTable> LedgerFile::gpus(const QString &onlyHost)
{
    const auto rows = onlyHost.isEmpty() ? m_database->execute("SELECT * FROM gpus ORDER BY slot")
                                         : m_database->execute("SELECT * FROM gpus WHERE host = ? ORDER BY slot",
                                                               {hostAsStored(onlyHost)});
    if (!rows)
        return rows.error();
    GpuTable table;
    for (const QSqlRecord &row : *rows) {
        const QString host = hostAsShown(row.value("host").toString());
        table.set(host, table.of(host) << gpuFrom(row));
    }
    return table;
}

Result<> LedgerFile::saveGpus(const QString &host, const QList<GpuRecord> &records)
{
    for (const GpuRecord &gpu : records) {
        const auto saved = m_database->execute("REPLACE INTO gpus VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                               {hostAsStored(host), gpu.slot, gpu.index, gpu.name, gpu.uuid, gpu.busId,
                                                gpu.memoryMib ? *gpu.memoryMib : QVariant(), gpu.seen, gpu.missing});
        if (!saved)
            return saved.error();
    }
    // A card that was only ever declared, is not there and was never booked is a slip in the lab file.
    return perform("DELETE FROM gpus WHERE host = ? AND missing AND NOT seen AND slot NOT IN"
                   " (SELECT slot FROM booked_slots JOIN bookings ON id = booking WHERE bookings.host = gpus.host)",
                   {hostAsStored(host)});
}

Result<std::optional<Receipt>> LedgerFile::receipt(const QString &caller, const QString &key)
{
    const auto rows = m_database->execute("SELECT * FROM receipts WHERE caller = ? AND key = ?", {caller, key});
    if (!rows)
        return rows.error();
    if (rows->isEmpty())
        return std::optional<Receipt>();
    const QSqlRecord &row = rows->first();
    return std::optional(Receipt{caller, key, instantFrom(row.value("at")), row.value("request").toByteArray(),
                                 row.value("answer").toByteArray()});
}

Result<> LedgerFile::saveReceipt(const Receipt &receipt)
{
    return perform("INSERT INTO receipts VALUES (?, ?, ?, ?, ?)",
                   {receipt.caller, receipt.key, toUnixTime(receipt.at), receipt.request, receipt.answer});
}

Result<> LedgerFile::pruneReceipts(Instant before, int mostForOneCaller)
{
    return perform("DELETE FROM receipts WHERE at < ? OR rowid IN (SELECT id FROM (SELECT rowid AS id, row_number()"
                   " OVER (PARTITION BY caller ORDER BY rowid DESC) AS place FROM receipts) WHERE place > ?)",
                   {toUnixTime(before), mostForOneCaller});
}

Result<QHash<QString, AdoptionMark>> LedgerFile::adopted()
{
    QHash<QString, AdoptionMark> marks;
    const Result<> read = m_database->forEachRow("SELECT * FROM adopted", {}, [&marks](const QVariantList &row) {
        marks.insert(row[0].toString(), {row[1].toString(), row[2].toInt()});
    });
    if (!read)
        return read.error();
    return marks;
}

Result<> LedgerFile::markAdopted(const QString &origin, const AdoptionMark &mark)
{
    return perform("INSERT INTO adopted VALUES (?, ?, ?)", {origin, mark.id, mark.revision});
}

Result<> LedgerFile::useWriteAheadLog()
{
    return perform("PRAGMA journal_mode = WAL");
}

Result<qint64> LedgerFile::foreignChangeCount()
{
    const auto rows = m_database->execute("PRAGMA data_version");
    if (!rows)
        return rows.error();
    return rows->first().value(0).toLongLong();
}

Result<> LedgerFile::perform(const QString &sql, const QVariantList &values)
{
    return m_database->forEachRow(sql, values, [](const QVariantList &) {});
}

Result<QList<Booking>> LedgerFile::select(const QString &condition, const QVariantList &values)
{
    QList<Booking> found;
    const Result<> selected = m_database->forEachRow(
        "SELECT (SELECT group_concat(slot) FROM booked_slots WHERE booking = id), * FROM bookings WHERE " + condition
            + " ORDER BY starts, id",
        values, [&found](const QVariantList &row) { found << bookingFrom(row); });
    if (!selected)
        return selected.error();
    return found;
}

} // namespace gpudesk
