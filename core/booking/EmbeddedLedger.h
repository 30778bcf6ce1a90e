#pragma once

#include "core/booking/Ledger.h"

namespace gpudesk {

class KeeperThread;

/// A ledger in an SQLite file of the user's own. Its owner has an administrator's powers and their own role's limits.
class EmbeddedLedger : public Ledger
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

protected:
    KeeperThread &keeperThread() { return *m_keeper; }

private:
    const Lab &m_lab;
    Person m_owner; ///< It belongs to the keeper's thread.
    std::unique_ptr<KeeperThread> m_keeper;
};

} // namespace gpudesk
