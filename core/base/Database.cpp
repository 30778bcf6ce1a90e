#include "core/base/Database.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <QFileInfo>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace gpudesk {

Database::Database(const QString &path)
    : m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    m_connection.setDatabaseName(path);
    // Long enough for a roomful of writers to take their turns on NFS.
    m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=20000");
}

Database::~Database()
{
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

Result<std::unique_ptr<Database>> Database::open(const QString &path, const QList<Migration> &migrations)
{
    if (const auto folder = makeFolderFor(path); !folder)
        return folder.error();
    std::unique_ptr<Database> database(new Database(path));
    if (!database->m_connection.open())
        return database->failure(database->m_connection.lastError().text());

    // The journal stays SQLite's default, the rollback journal: WAL does not work on NFS homes.
    for (const char *pragma : {"PRAGMA synchronous = FULL", "PRAGMA foreign_keys = ON"}) {
        if (const auto set = database->execute(pragma); !set)
            return set.error();
    }
    const Result<int> found = database->version();
    if (!found)
        return found.error();
    if (*found != migrations.size()) {
        if (const auto migrated = database->transact([&] { return database->migrate(migrations); }); !migrated)
            return migrated.error();
    }
    return database;
}

Result<> Database::copy(const QString &source, const QString &target)
{
    const auto askOnce = [](const QString &path, const QString &sql, const QVariantList &values) -> Result<Rows> {
        Database database(path);
        if (QFile file(path); !file.open(QIODevice::ReadOnly)) // SQLite would create it, or not say why.
            return database.failure(file.errorString());
        if (!database.m_connection.open())
            return database.failure(database.m_connection.lastError().text());
        return database.execute(sql, values);
    };
    const Result<Rows> copied = askOnce(source, "VACUUM INTO ?", {QFileInfo(target).absoluteFilePath()});
    const Result<Rows> checked = copied ? askOnce(target, "PRAGMA quick_check(1)", {}) : copied;
    if (!checked)
        return checked.error();
    if (const QString finding = checked->first().value(0).toString(); finding != "ok")
        return Database(source).failure(finding);
    return Done();
}

Result<Database::Rows> Database::execute(const QString &sql, const QVariantList &values)
{
    Rows rows;
    if (const Result<> ran = run(sql, values, [&rows](const QSqlQuery &query) { rows << query.record(); }); !ran)
        return ran.error();
    return rows;
}

Result<> Database::forEachRow(const QString &sql, const QVariantList &values,
                              const std::function<void(const QVariantList &)> &visit)
{
    QVariantList row;
    return run(sql, values, [&](const QSqlQuery &query) {
        if (row.isEmpty())
            row.resize(query.record().count());
        for (int column = 0; column < row.size(); ++column)
            row[column] = query.value(column);
        visit(row);
    });
}

Result<> Database::run(const QString &sql, const QVariantList &values,
                       const std::function<void(const QSqlQuery &)> &visit)
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        for (const QVariant &value : values) // Qt would store an unset string as NULL.
            query.addBindValue(value.typeId() == QMetaType::QString && value.toString().isNull() ? "" : value);
        query.exec();
    }
    while (query.isActive() && query.next())
        visit(query);
    if (query.lastError().isValid())
        return failure(query.lastError().databaseText());
    return Done();
}

Result<int> Database::version()
{
    const Result<Rows> rows = execute("PRAGMA user_version");
    if (!rows)
        return rows.error();
    return rows->first().value(0).toInt();
}

Result<> Database::migrate(const QList<Migration> &migrations)
{
    const Result<int> found = version(); // Read again: another process may have migrated while we waited.
    if (!found)
        return found.error();
    if (*found > migrations.size()) {
        return Error{
            "newer-format",
            Tr::tr("%1 was written by a newer gpudesk. Update gpudesk to open it.").arg(m_connection.databaseName())};
    }
    QStringList statements;
    for (const Migration &migration : migrations.mid(*found))
        statements += migration;
    statements << QString("PRAGMA user_version = %1").arg(migrations.size());
    for (const QString &statement : std::as_const(statements)) {
        if (const auto executed = execute(statement); !executed)
            return executed.error();
    }
    return Done();
}

Error Database::failure(const QString &cause) const
{
    return {"storage", Tr::tr("Cannot use %1: %2.").arg(m_connection.databaseName(), cause)};
}

} // namespace gpudesk
