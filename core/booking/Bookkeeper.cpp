#include "core/booking/Bookkeeper.h"

#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// The records of a host once `cards` are in its slots, or nothing if they are so already.
std::optional<QList<GpuRecord>> rematched(const GpuTable &table, const QString &host, const QList<GpuRecord> &cards)
{
    const QList<GpuRecord> before = table.of(host);
    const QList<GpuRecord> after = matchCards(before, cards);
    return std::ranges::is_permutation(before, after) ? std::nullopt : std::optional(after);
}

} // namespace

Bookkeeper::Bookkeeper(LedgerFile file, const Lab &lab, const Clock &clock)
    : m_file(std::move(file)), m_lab(&lab), m_clock(&clock)
{}

Result<Bookkeeper> Bookkeeper::open(const QString &path, const Lab &lab, const Clock &clock)
{
    Result<LedgerFile> file = LedgerFile::open(path);
    if (!file)
        return file.error();
    Bookkeeper keeper(std::move(*file), lab, clock);
    if (const auto declared = keeper.m_file.transact([&] { return keeper.declareCards(); }); !declared)
        return declared.error();
    return keeper;
}

Person Bookkeeper::person(const QString &name) const
{
    return personIn(*m_lab, name, localGroupsOf(name));
}

Result<Calendar> Bookkeeper::read(const Person &caller, const Interval &period)
{
    const Result<QList<Booking>> bookings = m_file.bookings(period);
    if (!bookings)
        return bookings.error();
    const Result<GpuTable> gpus = m_file.gpus();
    if (!gpus)
        return gpus.error();

    Calendar calendar{caller, {}, *gpus, *bookings};
    for (const Booking &booking : *bookings)
        introduce(calendar, booking);
    return calendar;
}

Result<BatchOutcome> Bookkeeper::apply(const Person &caller, const Batch &batch)
{
    if (batch.changes.size() > Batch::mostChanges)
        return tooManyChanges(batch);

    return m_file.transact([&]() -> Result<BatchOutcome> {
        const Instant now = m_clock->now();
        const Result<QList<Verdict>> verdicts = judge(caller, batch, now);
        if (!verdicts)
            return verdicts.error();
        BatchOutcome outcome{*verdicts};
        if (batch.isDryRun || (batch.policy == Batch::Policy::AllOrNothing && outcome.firstRefusal()))
            return outcome;
        for (qsizetype i = 0; i < outcome.verdicts.size(); ++i) {
            if (const Result<> written = write(outcome.verdicts[i], caller, batch.changes[i].action, now); !written)
                return written.error();
        }
        outcome.isWritten = true;
        return outcome;
    });
}

Result<bool> Bookkeeper::noteCards(const QString &host, const QList<GpuRecord> &cards)
{
    return m_file.transact([&]() -> Result<bool> {
        const Result<GpuTable> table = m_file.gpus();
        if (!table)
            return table.error();
        const auto records = rematched(*table, host, cards);
        if (const Result<> saved = records ? m_file.saveGpus(host, *records) : Done(); !saved)
            return saved.error();
        return records.has_value();
    });
}

Result<> Bookkeeper::adoptHistory(const QList<Booking> &bookings)
{
    return m_file.transact([&]() -> Result<> {
        for (Booking booking : bookings) {
            booking.id.clear();
            if (const Result<Booking> saved = m_file.save(booking); !saved)
                return saved.error();
        }
        return Done();
    });
}

Result<> Bookkeeper::declareCards()
{
    const Result<GpuTable> table = m_file.gpus();
    if (!table)
        return table.error();
    for (const LabHost &host : m_lab->hosts) {
        if (std::ranges::any_of(table->of(host.name), &GpuRecord::seen))
            continue;
        const auto records = rematched(*table, host.name, cardsOf(host.gpus));
        if (Result<> saved = records ? m_file.saveGpus(host.name, *records) : Done(); !saved)
            return saved;
    }
    return Done();
}

void Bookkeeper::introduce(Calendar &calendar, const Booking &booking) const
{
    const auto meet = [&](const QString &name) {
        if (!calendar.holders.contains(name))
            calendar.holders.insert(name, person(name));
    };
    meet(booking.user);
    std::ranges::for_each(booking.coHolders.mid(0, Booking::mostCoHolders), meet);
}

Result<QList<Verdict>> Bookkeeper::judge(const Person &caller, const Batch &batch, Instant now)
{
    Instant earliest = now - BookingRules::lookback(*m_lab);
    QList<Booking> stored;
    for (const Change &change : batch.changes) {
        if (batch.policy == Batch::Policy::NewOnesThatPass)
            earliest = std::min(earliest, change.booking.interval.start);
        if (change.action == Change::Action::Book)
            continue;
        const Result<Booking> found = m_file.booking(change.booking.id);
        if (found)
            stored << *found;
        else if (found.error().kind != Error::Kind::BadInput)
            return found.error();
    }

    Result<Calendar> calendar = read(caller, Interval::from(earliest));
    if (!calendar)
        return calendar.error();
    for (const Booking &booking : std::as_const(stored))
        introduce(*calendar, booking);
    for (const Change &change : batch.changes)
        introduce(*calendar, change.booking);
    return judgeBatch(*m_lab, std::move(*calendar), now, batch, stored);
}

Result<> Bookkeeper::write(Verdict &verdict, const Person &caller, Change::Action action, Instant now)
{
    if (!verdict.changesSomething())
        return Done();
    const Result<Booking> saved = m_file.save(verdict.booking);
    if (!saved)
        return saved.error();
    verdict.booking = *saved;
    return m_file.addToLog({now, caller.name, action, verdict.before, *saved});
}

} // namespace gpudesk
