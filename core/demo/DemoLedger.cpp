#include "core/demo/DemoLedger.h"

#include "core/booking/KeeperThread.h"
#include "core/demo/Demo.h"
#include "core/demo/DemoHistory.h"
#include "core/oversight/Oversight.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace gpudesk {
namespace {

/// Each was booked by its holder, some hours ahead. A series was booked at once, so its first date decides.
Result<> writeDemoBookings(LedgerFile &file, const QList<Booking> &bookings, Instant now)
{
    QRandomGenerator dice(527);
    LogEntry entry;
    for (const Booking &booking : bookings) {
        const Result<Booking> saved = file.save(booking);
        if (!saved)
            return saved.error();
        if (booking.series.isEmpty() || booking.series != entry.after.series)
            entry.at = std::min(booking.interval.start, now) - 1min * dice.bounded(20, 20 * 60);
        entry.actor = booking.user;
        entry.after = *saved;
        if (Result<> logged = file.addToLog(entry); !logged)
            return logged;
    }
    return Done();
}

bool isInventedLogin(const QString &name)
{
    static const QRegularExpression logins(QRegularExpression::anchoredPattern(R"((student|lecturer|admin)\d+)"));
    return logins.match(name).hasMatch();
}

} // namespace

DemoLedger::DemoLedger(const QString &path, const Lab &lab, const Clock &clock, QString user)
    : m_clock(clock), m_user(std::move(user)), m_bans(demoBans(clock.now()))
{
    const Instant now = clock.now();
    const QList<Booking> bookings = demoBookings(m_user, now) + demoPlans(lab, now) + demoPast(m_user, now);
    m_keeper = std::make_unique<KeeperThread>([path, &lab, &clock, bookings, now]() -> Result<Bookkeeper> {
        Result<Bookkeeper> keeper = Bookkeeper::open(path, lab, clock);
        if (!keeper)
            return keeper;
        if (const auto filled = keeper->transact([&] { return writeDemoBookings(keeper->file(), bookings, now); });
            !filled)
            return filled.error();
        return keeper;
    });
    connect(m_keeper.get(), &KeeperThread::changedElsewhere, this, &Ledger::changed); // By an import of history.
}

DemoLedger::~DemoLedger() = default;

void DemoLedger::followBansOf(Oversight &oversight)
{
    const auto take = [this](const QList<Ban> &bans) {
        return m_keeper->run([this, bans](Bookkeeper &) -> Result<> {
            m_bans = bans;
            return Done();
        });
    };
    connect(&oversight, &Oversight::changed, this, [this, &oversight, take] {
        oversight.bans().andThen(this, take).then(this, [this](const Result<> &) { emit changed(); });
    });
}

Reply<Calendar> DemoLedger::read(const Interval &period)
{
    m_keeper->watchFile();
    return m_keeper->run([this, period](Bookkeeper &keeper) {
        Result<Calendar> calendar = keeper.read(lookUp(keeper, m_user), period);
        if (calendar)
            calendar->holders = lookUp(keeper, calendar->holders.keys());
        return calendar;
    });
}

Reply<Booking> DemoLedger::find(const QString &id)
{
    return m_keeper->run([id](Bookkeeper &keeper) { return keeper.file().booking(id); });
}

Reply<Person> DemoLedger::person(const QString &name)
{
    return m_keeper->run([this, name](Bookkeeper &keeper) -> Result<Person> { return lookUp(keeper, name); });
}

Reply<QList<LogEntry>> DemoLedger::log(const LogQuery &query)
{
    return m_keeper->run([query](Bookkeeper &keeper) { return keeper.file().log(query); });
}

Reply<BatchOutcome> DemoLedger::apply(const Batch &batch)
{
    if (batch.changes.size() > Batch::mostChanges)
        return tooManyChanges(batch);
    Reply<BatchOutcome> applied = m_keeper->run([this, batch](Bookkeeper &keeper) {
        return keeper.transact([&]() -> Result<BatchOutcome> {
            const Result<QStringList> names = keeper.peopleIn(batch);
            return names ? keeper.enter(lookUp(keeper, m_user), batch, lookUp(keeper, *names)) : names.error();
        });
    });
    applied.then(this, [this](const Result<BatchOutcome> &outcome) {
        if (outcome && outcome->isWritten)
            emit changed();
    });
    return applied;
}

Reply<> DemoLedger::noteCards(const QString &host, const QList<Gpu> &cards)
{
    return m_keeper->run([host, cards](Bookkeeper &keeper) { return keeper.noteCards(host, cardsOf(cards)); })
        .andThen(this, [this](bool differs) -> Result<> {
            if (differs)
                emit changed();
            return Done();
        });
}

Person DemoLedger::lookUp(const Bookkeeper &keeper, const QString &name) const
{
    Person person = keeper.person(name);
    person.admin = person.admin || name == m_user;
    if (person.groups.isEmpty() && isInventedLogin(name))
        person.groups << name; // Somebody without a group would pass for a slip of the keyboard.
    for (const Ban &ban : m_bans) {
        if (ban.user == name && ban.period.contains(m_clock.now()))
            person.ban = ban;
    }
    return person;
}

People DemoLedger::lookUp(const Bookkeeper &keeper, const QStringList &names) const
{
    People people;
    for (const QString &name : names)
        people.insert(name, lookUp(keeper, name));
    return people;
}

} // namespace gpudesk
