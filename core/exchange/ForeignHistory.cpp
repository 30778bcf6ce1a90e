#include "core/exchange/ForeignHistory.h"

#include "core/base/Tr.h"
#include "core/exchange/Cells.h"
#include "core/exchange/Decoding.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace gpudesk {
namespace {

/// TensorHive stores UTC with no mark: "2027-01-11 09:00:00.000000".
Result<Interval> storedInterval(const QString &start, const QString &end)
{
    const auto parse = [](QString text) { return QDateTime::fromString(text.replace(' ', 'T') + 'Z', Qt::ISODate); };
    const QDateTime from = parse(start);
    const QDateTime until = parse(end);
    if (!from.isValid() || !until.isValid())
        return Error::badFile(Tr::tr("\"%1\" is not a time.").arg(excerptOf(from.isValid() ? end : start)));
    return Interval{toInstant(from), toInstant(until)};
}

class TensorHiveTables
{
public:
    explicit TensorHiveTables(const QSqlDatabase &database) : m_database(database) {}

    Result<ForeignHistory> read()
    {
        if (const Result<> readable = select("SELECT count(*) FROM sqlite_master", [](const QSqlQuery &) {}); !readable)
            return readable.error();
        Result<> outcome = readReservations();
        if (outcome && m_database.tables().contains("resources"))
            outcome = readCards();
        if (!outcome)
            return outcome.error();
        if (m_cancelled > 0)
            m_history.notes << Tr::tr("%n cancelled reservation(s) left out.", nullptr, m_cancelled);
        m_history.notes << Tr::tr("Descriptions, accounts, permissions and jobs are not imported.");
        return m_history;
    }

private:
    Result<> readReservations()
    {
        const QStringList tables = m_database.tables();
        const QString card = columnOf({"resource_id", "protected_resource_id"});
        const QString start = columnOf({"_start", "_starts_at"});
        const QString end = columnOf({"_end", "_ends_at"});
        const QString cancelled = columnOf({"is_cancelled"}, "NULL");
        if (!tables.contains("reservations") || !tables.contains("users") || card.isEmpty() || start.isEmpty()
            || end.isEmpty())
            return Error::badFile(Tr::tr("It is not TensorHive's database: it has no table of such reservations."));

        int count = 0;
        const auto take = [&count](const QSqlQuery &row) { count = row.value(0).toInt(); };
        if (Result<> counted = select("SELECT count(*) FROM reservations", take); !counted)
            return counted;
        if (count > ForeignHistory::mostReservations) {
            return Error::badFile(Tr::tr("It holds over %L1 reservations, the most that one import takes.")
                                      .arg(ForeignHistory::mostReservations));
        }
        const QString sql = "SELECT r.id, (SELECT username FROM users WHERE id = r.user_id), title, %1, %2, %3, %4"
                            " FROM reservations r ORDER BY %2, r.id";
        return select(sql.arg(card, start, end, cancelled), [this](const QSqlQuery &row) { addReservation(row); });
    }

    void addReservation(const QSqlQuery &row)
    {
        const auto text = [&row](int column) { return row.value(column).toString(); };
        if (row.value(6).toBool())
            ++m_cancelled;
        else
            m_history.reservations.append(
                {row.value(0).toInt(), text(1), text(2), text(3), storedInterval(text(4), text(5))});
    }

    Result<> readCards()
    {
        const QString address = m_database.record("resources").contains("hostname") ? "hostname" : "NULL";
        return select(
            QString("SELECT id, name, %1 FROM resources ORDER BY rowid").arg(address), [this](const QSqlQuery &row) {
                m_history.cards.append({row.value(0).toString(), row.value(1).toString(), row.value(2).toString()});
            });
    }

    /// The one of a column's names, from release to release, that this file has.
    QString columnOf(const QStringList &names, const QString &otherwise = {}) const
    {
        const QSqlRecord columns = m_database.record("reservations");
        const auto found = std::ranges::find_if(names, [&](const QString &name) { return columns.contains(name); });
        return found == names.end() ? otherwise : *found;
    }

    Result<> select(const QString &sql, const std::function<void(const QSqlQuery &)> &visit) const
    {
        QSqlQuery query(m_database);
        query.setForwardOnly(true);
        query.exec(sql);
        while (query.isActive() && query.next())
            visit(query);
        if (query.lastError().isValid())
            return Error::badFile(Tr::tr("SQLite cannot read it: %1.").arg(query.lastError().databaseText()));
        return Done();
    }

    const QSqlDatabase &m_database;
    ForeignHistory m_history;
    int m_cancelled = 0;
};

Result<ForeignHistory> readThrough(QSqlDatabase database, const QString &path)
{
    QFile file(path);
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
        return Error::badFile(Tr::tr("It is not a plain file."));
    if (!file.open(QIODevice::ReadOnly)) // SQLite would not say why.
        return Error::badFile(file.errorString() + '.');
    file.close();

    database.setDatabaseName(QFileInfo(path).absoluteFilePath());
    database.setConnectOptions("QSQLITE_OPEN_READONLY");
    if (!database.open())
        return Error::badFile(Tr::tr("SQLite cannot read it: %1.").arg(database.lastError().databaseText()));
    return TensorHiveTables(database).read();
}

} // namespace

Result<ForeignHistory> ForeignHistory::readTensorHive(const QString &path)
{
    const QString connection = QUuid::createUuid().toString();
    const auto removal = qScopeGuard([&connection] { QSqlDatabase::removeDatabase(connection); });
    Result<ForeignHistory> history = readThrough(QSqlDatabase::addDatabase("QSQLITE", connection), path);
    if (!history)
        return cannotImport(path, history.error().message);
    return history;
}

} // namespace gpudesk
