#pragma once

#include "core/base/Database.h"
#include "core/booking/LogEntry.h"

namespace gpudesk {

/// What a server answered to a request that may come again.
struct Receipt
{
    QString caller;
    QString key;
    Instant at;
    QByteArray request; ///< A digest.
    QByteArray answer;
};

/// A booking that came from another ledger: its id here, and its revision then.
struct AdoptionMark
{
    QString id;
    int revision = 0;
};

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
    /// By start, with them.
    Result<QList<Booking>> allBookings() { return select("TRUE", {}); }
    Result<Booking> booking(const QString &id);
    /// Inserts a booking that has no id and replaces one that has. Returns it with its id and next revision.
    Result<Booking> save(Booking booking);

    Result<> addToLog(const LogEntry &entry);
    Result<QList<LogEntry>> log(const LogQuery &query);

    Result<GpuTable> gpus(const QString &onlyHost = {});
    Result<> saveGpus(const QString &host, const QList<GpuRecord> &records);

    Result<std::optional<Receipt>> receipt(const QString &caller, const QString &key);
    Result<> saveReceipt(const Receipt &receipt);
    Result<> pruneReceipts(Instant before, int mostForOneCaller);

    /// By their origins, which are opaque.
    Result<QHash<QString, AdoptionMark>> adopted();
    Result<> markAdopted(const QString &origin, const AdoptionMark &mark);

    /// Readers no longer wait for a writer, and a commit syncs once. It lasts, and is for files on a local disk.
    Result<> useWriteAheadLog();

    /// Differs from the last answer once another connection has written.
    Result<qint64> foreignChangeCount();

private:
    explicit LedgerFile(std::unique_ptr<Database> database) : m_database(std::move(database)) {}

    Result<> perform(const QString &sql, const QVariantList &values = {});
    Result<QList<Booking>> select(const QString &condition, const QVariantList &values);

    std::unique_ptr<Database> m_database;
};

} // namespace gpudesk
