#pragma once

#include "core/booking/BookingRules.h"
#include "core/booking/LedgerFile.h"

#include <functional>

namespace gpudesk {

using People = QHash<QString, Person>;

/// The holders and co-holders of those bookings, each once.
QStringList holdersOf(const QList<Booking> &bookings);

/// Keeps a ledger file under the lab's rules: each change is judged and written in one transaction. It blocks.
class Bookkeeper
{
public:
    /// Also brings the records of hosts that have never answered in line with the lab file.
    static Result<Bookkeeper> open(const QString &path, const Lab &lab, const Clock &clock);

    /// A person with the roles that their Unix groups on this computer give them.
    Person person(const QString &name) const;
    /// From now on everybody whom person() gives passes through `amend` first.
    void amendPeople(std::function<Person(Person)> amend) { m_amend = std::move(amend); }
    Person amended(const Person &person) const { return m_amend ? m_amend(person) : person; }

    Result<Calendar> read(const Person &caller, const Interval &period);
    Result<BatchOutcome> apply(const Person &caller, const Batch &batch);

    /// For several batches that reach the disk together: `work` calls enter() for each.
    template <typename Work>
    auto transact(Work work)
    {
        auto result = m_file.transact(work);
        if (!result)
            m_recent.reset();
        return result;
    }
    /// `people` are those whom peopleIn() names.
    Result<BatchOutcome> enter(const Person &caller, const Batch &batch, const People &people);
    Result<QStringList> peopleIn(const Batch &batch);
    /// Their bookings that the rules still look at.
    Result<qsizetype> countHeldBy(const QString &name);

    /// Returns whether the records changed.
    Result<bool> noteCards(const QString &host, const QList<GpuRecord> &cards);
    /// Takes in bookings that were made elsewhere, all or none, without judging them.
    Result<> adoptHistory(const QList<Booking> &bookings);

    LedgerFile &file() { return m_file; }

private:
    /// The cards, and the bookings that end after `since`, so that a busy ledger need not read them all for each
    /// change.
    struct Recent
    {
        Instant since;
        qint64 foreignChanges = 0;
        BookingList bookings;
        GpuTable gpus;
    };

    Bookkeeper(LedgerFile file, const Lab &lab, const Clock &clock);

    Result<> declareCards();
    People lookUp(const QStringList &names) const;
    Result<QList<Booking>> subjectsOf(const Batch &batch);
    Result<Recent> recentSince(Instant earliest);
    Result<QList<Verdict>> judge(const Person &caller, const Batch &batch, const People &people, Instant now);
    Result<> write(Verdict &verdict, const Person &caller, Change::Action action, Instant now);

    LedgerFile m_file;
    const Lab *m_lab;
    const Clock *m_clock;
    std::function<Person(Person)> m_amend;
    std::optional<Recent> m_recent;
};

} // namespace gpudesk
