#pragma once

#include "core/booking/Bookkeeper.h"
#include "core/booking/Ledger.h"

namespace gpudesk {

class KeeperThread;
class Oversight;

/// The demo's bookings and their log, in a scratch file. As at a server, bans count in it.
class DemoLedger final : public Ledger
{
public:
    /// `user` has an administrator's powers, and their own role's limits. `clock` is read from another thread.
    DemoLedger(const QString &path, const Lab &lab, const Clock &clock, QString user);
    ~DemoLedger() override;

    /// Until that changes them, the bans are demoBans().
    void followBansOf(Oversight &oversight);

    QString caveat() const override { return {}; }
    Reply<Calendar> read(const Interval &period) override;
    Reply<Booking> find(const QString &id) override;
    Reply<Person> person(const QString &name) override;
    Reply<QList<LogEntry>> log(const LogQuery &query) override;
    Reply<BatchOutcome> apply(const Batch &batch) override;
    Reply<> noteCards(const QString &host, const QList<Gpu> &cards) override;

private:
    // These belong to the keeper's thread, as do the bans.
    Person lookUp(const Bookkeeper &keeper, const QString &name) const;
    People lookUp(const Bookkeeper &keeper, const QStringList &names) const;

    const Clock &m_clock;
    const QString m_user;
    QList<Ban> m_bans;
    std::unique_ptr<KeeperThread> m_keeper;
};

} // namespace gpudesk
