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

Person demoPerson(Person person, const QList<Ban> &bans, Instant now)
{
    static const QRegularExpression invented(QRegularExpression::anchoredPattern(R"((student|lecturer|admin)\d+)"));
    if (person.groups.isEmpty() && invented.match(person.name).hasMatch())
        person.groups << person.name; // Somebody without a group would pass for a slip of the keyboard.
    for (const Ban &ban : bans) {
        if (ban.user == person.name && ban.period.contains(now))
            person.ban = ban;
    }
    return person;
}

} // namespace

DemoLedger::DemoLedger(const QString &path, const Lab &lab, const Clock &clock, const QString &user)
    : EmbeddedLedger(path, lab, clock, user), m_clock(clock)
{
    const Instant now = clock.now();
    const QList<Booking> bookings = demoBookings(user, now) + demoPlans(lab, now) + demoPast(user, now);
    keeperThread().run([bookings, now](Bookkeeper &keeper) {
        return keeper.transact([&] { return writeDemoBookings(keeper.file(), bookings, now); });
    });
    impose(demoBans(now));
}

void DemoLedger::followBansOf(Oversight &oversight)
{
    connect(&oversight, &Oversight::changed, this, [this, &oversight] {
        oversight.bans()
            .andThen(this, [this](const QList<Ban> &bans) { return impose(bans); })
            .then(this, [this](const Result<> &) { emit changed(); });
    });
}

Reply<> DemoLedger::impose(const QList<Ban> &bans)
{
    return keeperThread().run([bans, &clock = m_clock](Bookkeeper &keeper) -> Result<> {
        keeper.amendPeople([bans, &clock](const Person &person) { return demoPerson(person, bans, clock.now()); });
        return Done();
    });
}

} // namespace gpudesk
