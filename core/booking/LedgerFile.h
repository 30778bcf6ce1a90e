#pragma once

#include "core/base/Database.h"
#include "core/booking/LogEntry.h"

namespace gpudesk {

/// The SQLite form of bookings, their log and GPU records. It knows no rule, blocks, and belongs to the thread that
/// opened it.
class LedgerFile
{
public:
    static Result<LedgerFile> open(const QString &path);

    template <typename Work>
    auto transact(Work work)
    {
        return m_database->transact(work);
    }

    /// By start, without the cancelled ones.
    Result<QList<Booking>> bookings(const Interval &period);
    Result<Booking> booking(const QString &id);
    /// Inserts a booking that has no id and replaces one that has. Returns it with its id and next revision.
    Result<Booking> save(Booking booking);

    Result<> addToLog(const LogEntry &entry);
    Result<QList<LogEntry>> log(const LogQuery &query);

    Result<GpuTable> gpus();
    Result<> saveGpus(const QString &host, const QList<GpuRecord> &records);

    /// Differs from the last answer once another connection has written.
    Result<qint64> foreignChangeCount();

private:
    explicit LedgerFile(std::unique_ptr<Database> database) : m_database(std::move(database)) {}

    Result<QList<Booking>> select(const QString &condition, const QVariantList &values);

    std::unique_ptr<Database> m_database;
};

} // namespace gpudesk
