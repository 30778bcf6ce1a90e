#pragma once

#include "core/booking/BookingRules.h"
#include "core/booking/LedgerFile.h"

#include <functional>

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
    Result<Booking> book(const Person &caller, Booking wanted);
    Result<Booking> change(const Person &caller, const Booking &changed);
    Result<Booking> release(const Person &caller, const Booking &booking);
    Result<Booking> cancel(const Person &caller, const Booking &booking);

    /// Returns whether the records changed.
    Result<bool> noteCards(const QString &host, const QList<GpuRecord> &cards);
    /// Takes in bookings that were made elsewhere, all or none, without judging them.
    Result<> adoptHistory(const QList<Booking> &bookings);

    LedgerFile &file() { return m_file; }

private:
    /// Turns a stored booking into what it is to become, and says whether it may.
    using Amendment = std::function<Ruling(const BookingRules &, Instant now, Booking &)>;

    Bookkeeper(LedgerFile file, const Lab &lab, const Clock &clock);

    Result<> declareCards();
    Result<Booking> amend(const Person &caller, const QString &id, const Amendment &amendment);
    Result<Calendar> readForRules(const Person &caller, const QString &holder, Instant now);

    LedgerFile m_file;
    const Lab *m_lab;
    const Clock *m_clock;
};

} // namespace gpudesk
