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

QStringList holdersOf(const QList<Booking> &bookings)
{
    QStringList names;
    for (const Booking &booking : bookings)
        names << booking.user << booking.coHolders.mid(0, Booking::mostCoHolders);
    names.removeDuplicates();
    names.removeAll(QString());
    return names;
}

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
    return amended(personIn(*m_lab, name, localGroupsOf(name)));
}

Result<Calendar> Bookkeeper::read(const Person &caller, const Interval &period)
{
    const Result<QList<Booking>> bookings = m_file.bookings(period);
    if (!bookings)
        return bookings.error();
    const Result<GpuTable> gpus = m_file.gpus();
    if (!gpus)
        return gpus.error();
    return Calendar{caller, lookUp(holdersOf(*bookings)), *gpus, *bookings};
}

Result<BatchOutcome> Bookkeeper::apply(const Person &caller, const Batch &batch)
{
    if (batch.changes.size() > Batch::mostChanges)
        return tooManyChanges(batch);

    return transact([&]() -> Result<BatchOutcome> {
        const Result<QStringList> names = peopleIn(batch);
        return names ? enter(caller, batch, lookUp(*names)) : names.error();
    });
}

Result<QStringList> Bookkeeper::peopleIn(const Batch &batch)
{
    Result<QList<Booking>> bookings = subjectsOf(batch);
    if (!bookings)
        return bookings.error();
    std::ranges::transform(batch.changes, std::back_inserter(*bookings), &Change::booking);
    return holdersOf(*bookings);
}

Result<BatchOutcome> Bookkeeper::enter(const Person &caller, const Batch &batch, const People &people)
{
    const Instant now = m_clock->now();
    const Result<QList<Verdict>> verdicts = judge(caller, batch, people, now);
    if (!verdicts)
        return verdicts.error();
    BatchOutcome outcome{*verdicts};
    if (batch.isDryRun || (batch.policy == Batch::Policy::AllOrNothing && outcome.firstRefusal()))
        return outcome;

    constexpr qsizetype mostWorthPatching = 50; // Each takes a pass over the list.
    if (batch.changes.size() > mostWorthPatching)
        m_recent.reset();
    for (qsizetype i = 0; i < outcome.verdicts.size(); ++i) {
        if (const Result<> written = write(outcome.verdicts[i], caller, batch.changes[i].action, now); !written)
            return written.error();
    }
    outcome.isWritten = true;
    return outcome;
}

Result<qsizetype> Bookkeeper::countHeldBy(const QString &name)
{
    const Result<Recent> recent = recentSince(m_clock->now() - BookingRules::lookback(*m_lab));
    return recent ? Result<qsizetype>(recent->bookings.of(name).size()) : recent.error();
}

Result<bool> Bookkeeper::noteCards(const QString &host, const QList<GpuRecord> &cards)
{
    return m_file.transact([&]() -> Result<bool> {
        const Result<GpuTable> table = m_file.gpus(host);
        if (!table)
            return table.error();
        const auto records = rematched(*table, host, cards);
        if (!records)
            return false;
        m_recent.reset();
        const Result<> saved = m_file.saveGpus(host, *records);
        return saved ? Result<bool>(true) : saved.error();
    });
}

Result<> Bookkeeper::adoptHistory(const QList<Booking> &bookings)
{
    m_recent.reset();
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

People Bookkeeper::lookUp(const QStringList &names) const
{
    People people;
    for (const QString &name : names)
        people.insert(name, person(name));
    return people;
}

/// The stored bookings that it names.
Result<QList<Booking>> Bookkeeper::subjectsOf(const Batch &batch)
{
    QList<Booking> stored;
    for (const Change &change : batch.changes) {
        if (change.action == Change::Action::Book)
            continue;
        const Result<Booking> found = m_file.booking(change.booking.id);
        if (found)
            stored << *found;
        else if (found.error().kind != Error::Kind::BadInput)
            return found.error();
    }
    return stored;
}

/// It may give some bookings that ended shortly before.
Result<Bookkeeper::Recent> Bookkeeper::recentSince(Instant earliest)
{
    const Result<qint64> changes = m_file.foreignChangeCount();
    if (!changes)
        return changes.error();
    if (!m_recent || m_recent->foreignChanges != *changes || earliest < m_recent->since
        || earliest > m_recent->since + 1h) {
        const Result<QList<Booking>> bookings = m_file.bookings(Interval::from(earliest));
        const Result<GpuTable> gpus = bookings ? m_file.gpus() : bookings.error();
        if (!gpus)
            return gpus.error();
        m_recent = Recent{earliest, *changes, *bookings, *gpus};
    }
    return *m_recent;
}

Result<QList<Verdict>> Bookkeeper::judge(const Person &caller, const Batch &batch, const People &people, Instant now)
{
    Instant earliest = now - BookingRules::lookback(*m_lab);
    for (const Change &change : batch.changes) {
        if (batch.policy == Batch::Policy::NewOnesThatPass)
            earliest = std::min(earliest, change.booking.interval.start);
    }
    const Result<QList<Booking>> stored = subjectsOf(batch);
    const Result<Recent> recent = stored ? recentSince(earliest) : stored.error();
    if (!recent)
        return recent.error();
    return judgeBatch(*m_lab, {caller, people, recent->gpus, recent->bookings}, now, batch, *stored);
}

Result<> Bookkeeper::write(Verdict &verdict, const Person &caller, Change::Action action, Instant now)
{
    if (!verdict.changesSomething())
        return Done();
    const Result<Booking> saved = m_file.save(verdict.booking);
    if (!saved)
        return saved.error();
    verdict.booking = *saved;
    if (m_recent) {
        if (verdict.before)
            m_recent->bookings.remove(saved->id);
        if (!saved->cancelled)
            m_recent->bookings.add(*saved);
    }
    return m_file.addToLog({now, caller.name, action, verdict.before, *saved});
}

} // namespace gpudesk
