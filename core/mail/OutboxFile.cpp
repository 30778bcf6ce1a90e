#include "core/mail/OutboxFile.h"

namespace gpudesk {
namespace {

const QList<Database::Migration> outboxMigrations{{
    "CREATE TABLE letters (key TEXT PRIMARY KEY, written INTEGER NOT NULL)",
    "CREATE INDEX letters_by_age ON letters (written)",
    R"(CREATE TABLE waiting (
        id TEXT PRIMARY KEY,
        key TEXT NOT NULL REFERENCES letters ON DELETE CASCADE,
        written INTEGER NOT NULL,
        address TEXT NOT NULL,
        subject TEXT NOT NULL,
        body TEXT NOT NULL,
        expires INTEGER NOT NULL,
        due INTEGER NOT NULL DEFAULT 0,
        attempts INTEGER NOT NULL DEFAULT 0))",
}};

} // namespace

Result<bool> OutboxFile::add(const Letter &letter, const QStringList &addresses, Instant now)
{
    const Result<Database::Rows> known = query("SELECT 1 FROM letters WHERE key = ?", {letter.key});
    if (!known)
        return known.error();
    if (!known->isEmpty())
        return false;
    const Instant expiry = std::min<Instant>(letter.uselessAfter, now + longestWait);
    return m_database->transact([&]() -> Result<bool> {
        Result<> added = change("INSERT INTO letters VALUES (?, ?)", {letter.key, toUnixTime(now)});
        for (qsizetype i = 0; added && i < addresses.size(); ++i) {
            added = change(
                "INSERT INTO waiting (id, key, written, address, subject, body, expires) VALUES (?, ?, ?, ?, ?, ?, ?)",
                {Message::newId(), letter.key, toUnixTime(now), addresses[i], letter.subject, letter.body,
                 toUnixTime(expiry)});
        }
        return added ? Result<bool>(true) : added.error();
    });
}

Result<> OutboxFile::withdraw(const QString &key)
{
    return change("DELETE FROM letters WHERE key IN (SELECT key FROM waiting WHERE key = ?)", {key});
}

Result<bool> OutboxFile::isWaiting(const QString &key)
{
    const Result<Database::Rows> rows = query("SELECT 1 FROM waiting WHERE key = ?", {key});
    return rows ? Result<bool>(!rows->isEmpty()) : rows.error();
}

Result<std::optional<OutboxFile::Waiting>> OutboxFile::next(Instant now)
{
    const Result<Database::Rows> rows =
        query("SELECT * FROM waiting WHERE due <= ? AND expires > ? ORDER BY attempts, rowid LIMIT 1",
              {toUnixTime(now), toUnixTime(now)});
    if (!rows)
        return rows.error();
    if (rows->isEmpty())
        return std::optional<Waiting>();
    const QSqlRecord &row = rows->first();
    const Message message{row.value("id").toString(), fromUnixTime(row.value("written").toLongLong()),
                          row.value("address").toString(), row.value("subject").toString(),
                          row.value("body").toString()};
    return std::optional(Waiting{message, row.value("attempts").toInt()});
}

Result<> OutboxFile::postpone(const QString &id, Instant until)
{
    return change("UPDATE waiting SET due = ?, attempts = attempts + 1 WHERE id = ?", {toUnixTime(until), id});
}

Result<> OutboxFile::finish(const QString &id)
{
    return change("DELETE FROM waiting WHERE id = ?", {id});
}

Result<QStringList> OutboxFile::prune(Instant now)
{
    const Result<Database::Rows> expired =
        query("DELETE FROM waiting WHERE expires <= ? RETURNING address", {toUnixTime(now)});
    if (!expired)
        return expired.error();
    QStringList addresses;
    for (const QSqlRecord &row : *expired)
        addresses << row.value(0).toString();
    const Result<> forgotten = change("DELETE FROM letters WHERE written < ?", {toUnixTime(now - keysAreKept)});
    return forgotten ? Result<QStringList>(addresses) : forgotten.error();
}

Result<> OutboxFile::open()
{
    if (m_database)
        return Done();
    Result<std::unique_ptr<Database>> opened = Database::open(m_path, outboxMigrations);
    if (!opened)
        return opened.error();
    m_database = std::move(*opened);
    return Done();
}

Result<Database::Rows> OutboxFile::query(const QString &sql, const QVariantList &values)
{
    const Result<> opened = open();
    return opened ? m_database->execute(sql, values) : opened.error();
}

Result<> OutboxFile::change(const QString &sql, const QVariantList &values)
{
    const Result<Database::Rows> rows = query(sql, values);
    return rows ? Result<>(Done()) : rows.error();
}

} // namespace gpudesk
