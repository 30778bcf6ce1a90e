#pragma once

#include "core/booking/BookingRules.h"
#include "core/booking/LedgerFile.h"

namespace gpudesk {

/// Keeps a ledger file under the lab's rules: each change is judged and written in one transaction. It blocks.
class Bookkeeper
{
public:
    /// Also brings the records of hosts that have never answered in line with the lab file.
    static Result<Bookkeeper> open(const QString &path, const Lab &lab, const Clock &clock);

    /// A person with the roles that their Unix groups on this computer give them.
    Person person(const QString &name) const;

    Result<Calendar> read(const Person &caller, const Interval &period);
    Result<BatchOutcome> apply(const Person &caller, const Batch &batch);

    /// Returns whether the records changed.
    Result<bool> noteCards(const QString &host, const QList<GpuRecord> &cards);
    /// Takes in bookings that were made elsewhere, all or none, without judging them.
    Result<> adoptHistory(const QList<Booking> &bookings);

    LedgerFile &file() { return m_file; }

private:
    Bookkeeper(LedgerFile file, const Lab &lab, const Clock &clock);

    Result<> declareCards();
    void introduce(Calendar &calendar, const Booking &booking) const;
    Result<QList<Verdict>> judge(const Person &caller, const Batch &batch, Instant now);
    Result<> write(Verdict &verdict, const Person &caller, Change::Action action, Instant now);

    LedgerFile m_file;
    const Lab *m_lab;
    const Clock *m_clock;
};

} // namespace gpudesk
