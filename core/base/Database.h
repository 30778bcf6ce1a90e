#pragma once

#include "core/base/Result.h"

#include <QSqlDatabase>
#include <QSqlRecord>
#include <QVariantList>

#include <functional>
#include <memory>

namespace gpudesk {

/// A connection to an SQLite file, for the thread that opened it.
class Database
{
public:
    /// The statements that lead from one format version to the next. Released migrations never change.
    using Migration = QStringList;
    using Rows = QList<QSqlRecord>;

    /// Creates the file or migrates it forward. A file of a newer version is refused and left untouched.
    static Result<std::unique_ptr<Database>> open(const QString &path, const QList<Migration> &migrations);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Copies a file as it is at one moment, while others may write to it, and checks the copy. `target` must be new.
    static Result<> copy(const QString &source, const QString &target);

    Result<Rows> execute(const QString &sql, const QVariantList &values = {});
    /// For thousands of rows, where making a record of each takes longer than the query.
    Result<> forEachRow(const QString &sql, const QVariantList &values,
                        const std::function<void(const QVariantList &)> &visit);

    /// Commits what `work` did if it returns a value, and rolls it back if it returns an error.
    template <typename Work>
    auto transact(Work work) -> decltype(work())
    {
        // A deferred transaction, as Qt's own is, fails at once when a reader must become a writer under contention.
        if (const auto begun = execute("BEGIN IMMEDIATE"); !begun)
            return begun.error();
        auto result = work();
        if (result) {
            const auto committed = execute("COMMIT");
            if (committed)
                return result;
            result = committed.error();
        }
        std::ignore = execute("ROLLBACK"); // Fails only where SQLite has rolled back by itself.
        return result;
    }

private:
    explicit Database(const QString &path);

    Result<> run(const QString &sql, const QVariantList &values, const std::function<void(const QSqlQuery &)> &visit);
    Result<int> version();
    Result<> migrate(const QList<Migration> &migrations);
    Error failure(const QString &cause) const;

    QSqlDatabase m_connection;
};

} // namespace gpudesk
