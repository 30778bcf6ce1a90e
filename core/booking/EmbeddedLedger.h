#pragma once

#include "core/base/Worker.h"
#include "core/booking/Ledger.h"

#include <QTimer>

namespace gpudesk {

class Bookkeeper;

/// A ledger in an SQLite file of the user's own. Its owner has an administrator's powers and their own role's limits.
class EmbeddedLedger final : public Ledger
{
public:
    /// The file is opened when it is first needed. `clock` is read from another thread.
    EmbeddedLedger(QString path, const Lab &lab, const Clock &clock, QString owner);
    ~EmbeddedLedger() override;

    /// Each lab has a file of its own under `dataFolder`, found by the lab's name.
    static QString pathFor(const Lab &lab, const QString &dataFolder);

    QString caveat() const override;
    Reply<Calendar> read(const Interval &period) override;
    Reply<Booking> find(const QString &id) override;
    Reply<Person> person(const QString &name) override;
    Reply<QList<LogEntry>> log(const LogQuery &query) override;
    Reply<BatchOutcome> apply(const Batch &batch) override;
    Reply<> noteCards(const QString &host, const QList<Gpu> &cards) override;

    /// Takes in bookings that were made elsewhere, past ones too, without judging them.
    Reply<> adoptHistory(const QList<Booking> &bookings);

private:
    template <typename Job>
    auto withKeeper(Job job);
    Result<> openKeeper();
    void lookForForeignChanges();

    QTimer m_lookout;
    bool m_looking = false;

    // These belong to the worker's thread.
    const QString m_path;
    const Lab &m_lab;
    const Clock &m_clock;
    Person m_owner;
    std::unique_ptr<Bookkeeper> m_keeper;
    qint64 m_foreignChanges = 0;

    Worker m_worker; ///< Last, so that it finishes while the rest still exists.
};

} // namespace gpudesk
