#include "core/tensorhive/HiveLedger.h"

#include "core/booking/BookingRules.h"
#include "core/tensorhive/BatchWriter.h"

#include <QMetaMethod>
#include <QSet>

#include <algorithm>

namespace gpudesk::hive {
namespace {

/// The server takes a start that is up to a minute old. The other half is for the requests, and for its clock.
constexpr Seconds oldestStartSent = 30s;

/// The lab file's roles are matched against the server's groups as well as this computer's. It may block.
Person personAt(const Lab &lab, const Site &site, const QString &name)
{
    const Site::User user = site.users.value(name);
    Person person = personIn(lab, name, user.groups + localGroupsOf(name));
    person.admin = name == site.caller.name ? site.caller.isAdmin : user.isAdmin;
    return person;
}

Calendar calendarOf(const Lab &lab, const Site &site, const QList<Holding> &holdings, const Interval &period,
                    QStringList names)
{
    QList<Booking> bookings;
    for (const Holding &holding : holdings) {
        if (!holding.booking.cancelled && holding.booking.interval.overlaps(period)) {
            bookings << holding.booking;
            names << holding.booking.user;
        }
    }
    Calendar calendar{
        personAt(lab, site, site.caller.name), {}, site.gpus, bookings, tensorHiveCapabilities(), site.permits};
    names.removeDuplicates();
    for (const QString &name : std::as_const(names))
        calendar.holders.insert(name, personAt(lab, site, name));
    return calendar;
}

bool looksTheSame(const Result<Calendar> &one, const Result<Calendar> &other)
{
    if (!one || !other)
        return !one && !other && one.error().message == other.error().message;
    return one->bookings.all() == other->bookings.all() && one->gpus == other->gpus && one->permits == other->permits
           && one->caller.admin == other->caller.admin && one->caller.roles == other->caller.roles;
}

Error noSuchUser(const QString &name)
{
    return Error::badArguments(Tr::tr("TensorHive has no user \"%1\".").arg(name));
}

/// Our rules allow a new booking more time to be typed than the server does, so a late one starts now.
void catchUpWith(Instant now, Change &change)
{
    Interval &interval = change.booking.interval;
    const Seconds delay = now - interval.start;
    if (change.action != Change::Action::Book || delay <= oldestStartSent || delay > BookingRules::grace)
        return;
    const Seconds least = std::min(interval.length(), tensorHiveCapabilities().shortest);
    interval = {now, std::max(interval.end, now + least)};
}

/// The bookings that the changes name. The server keeps nothing of a cancelled one, so there the caller's word counts.
QList<Booking> namedIn(const Batch &batch, const QList<Holding> &holdings)
{
    QList<Booking> named;
    for (const Change &change : batch.changes) {
        if (change.action == Change::Action::Book)
            continue;
        const QString &id = change.booking.id;
        const auto held = std::ranges::find_if(holdings, [&id](const Holding &each) { return each.has(id); });
        if (held != holdings.end())
            named.emplaceBack(held->booking).id = id;
        else if (change.booking.cancelled)
            named << change.booking;
    }
    return named;
}

/// Nothing on the server tells such bookings apart, so cancelling one cancels both.
QString remarkOnMerging(const Booking &booking, const BookingList &present)
{
    const QList<Booking> &neighbours = present.on(booking.host);
    const auto twin = std::ranges::find_if(neighbours, [&booking](const Booking &each) {
        return each.user == booking.user && each.title == booking.title && each.interval == booking.interval;
    });
    if (booking.cancelled || twin == neighbours.end())
        return {};
    return Tr::tr("Booking %1 has the same holder, title and times, so in TensorHive the two are one booking.")
        .arg(twin->id);
}

/// The bookings that the verdicts leave as they are.
BookingList untouchedBy(const QList<Verdict> &verdicts, const BookingList &present)
{
    QSet<QString> touched;
    for (const Verdict &verdict : verdicts) {
        if (verdict.changesSomething())
            touched << verdict.booking.id;
    }
    QList<Booking> bookings = present.all();
    bookings.removeIf([&touched](const Booking &each) { return touched.contains(each.id); });
    return bookings;
}

} // namespace

Capabilities tensorHiveCapabilities()
{
    using Feature = Capabilities::Feature;
    return {.keeper = "TensorHive",
            .lacks = {Feature::Classes, Feature::Maintenance, Feature::CoHolders, Feature::Log, Feature::Bans},
            .enforcesLabRules = false,
            .shortest = 30min,
            .longest = 8 * 24h,
            .longestTitle = 59};
}

HiveLedger::HiveLedger(Server &server) : m_server(server), m_watchedFrom(server.now() - 24h)
{
    m_lookout.setInterval(server.pollInterval());
    connect(&m_lookout, &QTimer::timeout, this, [this] {
        if (!m_isLooking)
            look(News::Announce);
    });
    connect(&server.account(), &Account::userChanged, this, &Ledger::changed);
}

Reply<Calendar> HiveLedger::read(const Interval &period)
{
    // The server pushes nothing, so it is polled, but only for somebody who listens.
    if (!m_lookout.isActive() && isSignalConnected(QMetaMethod::fromSignal(&Ledger::changed))) {
        m_lookout.start();
        look(News::Swallow);
    }
    Reply<Calendar> calendar = m_turns.take(this, [this, period] { return view(period, m_server.pollInterval()); })
                                   .andThen(this, [](const View &seen) { return Result<Calendar>(seen.calendar); });
    calendar.then(this, [this](const Result<Calendar> &outcome) {
        if (!outcome)
            m_seen = outcome; // So that the recovery is news.
    });
    return calendar;
}

/// The server has no request for a single row. Its whole history is asked for only where the present lacks it.
Reply<Booking> HiveLedger::find(const QString &id)
{
    const auto findSince = [this, id](Instant since) {
        return view(Interval::from(since), m_server.pollInterval()).andThen(this, [id](const View &seen) {
            const auto held = std::ranges::find_if(seen.holdings, [&id](const Holding &each) { return each.has(id); });
            return Result(held == seen.holdings.end() ? std::nullopt : std::optional(held->booking));
        });
    };
    return m_turns.take(this, [=, this] {
        return findSince(m_watchedFrom)
            .andThen(this,
                     [findSince](const std::optional<Booking> &found) { return found ? found : findSince(Instant()); })
            .andThen(this, [id](const std::optional<Booking> &found) {
                return found ? Result<Booking>(*found) : noSuchBooking(id);
            });
    });
}

Reply<Person> HiveLedger::person(const QString &name)
{
    return view({}, m_server.pollInterval(), {name}).andThen(this, [name](const View &seen) {
        return seen.site.users.contains(name) ? Result<Person>(seen.calendar.holders[name]) : noSuchUser(name);
    });
}

Reply<QList<LogEntry>> HiveLedger::log(const LogQuery & /*query*/)
{
    return *capabilities().obstacleTo(Capabilities::Feature::Log);
}

Reply<BatchOutcome> HiveLedger::apply(const Batch &batch)
{
    if (batch.changes.size() > Batch::mostChanges)
        return tooManyChanges(batch);
    Instant earliest = m_server.now() - BookingRules::lookback(m_server.lab());
    QStringList names;
    for (const Change &change : batch.changes) {
        earliest = std::min(earliest, change.booking.interval.start);
        names << change.booking.user;
    }
    return m_turns.take(this, [=, this] {
        return view(Interval::from(earliest), 0s, names).andThen(this, [this, batch](const View &present) {
            return judgeAndWrite(present, batch);
        });
    });
}

Reply<> HiveLedger::noteCards(const QString &host, const QList<Gpu> &cards)
{
    if (m_server.noteCards(host, cardsOf(cards)) && m_server.account().state() != Account::State::LoggedOut)
        emit changed();
    return Done();
}

Reply<HiveLedger::View> HiveLedger::view(const Interval &period, Seconds maxAge, const QStringList &names)
{
    return m_server.site(maxAge).andThen(this, [=, this](const Site &site) {
        const QStringList cards = period.start < period.end ? site.seats.keys() : QStringList();
        return m_server.rows(cards, period).andThen(this, [=, this](const QList<Row> &rows) {
            return m_worker.run([=, &lab = m_server.lab()]() -> Result<View> {
                const QList<Holding> holdings = holdingsIn(rows, site);
                return View{site, holdings, calendarOf(lab, site, holdings, period, names)};
            });
        });
    });
}

Reply<BatchOutcome> HiveLedger::judgeAndWrite(const View &present, Batch batch)
{
    const Instant now = m_server.now();
    for (Change &change : batch.changes)
        catchUpWith(now, change);
    BatchOutcome judged{judgeBatch(m_server.lab(), present.calendar, now, batch, namedIn(batch, present.holdings))};
    const BookingList untouched = untouchedBy(judged.verdicts, present.calendar.bookings);
    for (Verdict &verdict : judged.verdicts) {
        verdict.remark = QString(verdict.remark + ' ' + remarkOnMerging(verdict.booking, untouched)).trimmed();
        if (verdict.changesSomething() && !present.site.users.contains(verdict.booking.user))
            verdict.refusal = noSuchUser(verdict.booking.user);
    }
    if (batch.policy == Batch::Policy::AllOrNothing && judged.firstRefusal())
        return judged;

    Reply<BatchOutcome> written = BatchWriter::write(m_server, present.site, present.holdings, batch, judged.verdicts);
    written.then(this, [this, isDryRun = batch.isDryRun](const Result<BatchOutcome> &outcome) {
        if (outcome && (isDryRun || outcome->isWritten)) {
            for (const QString &remark : remarksIn(outcome->verdicts))
                emit remarked(remark);
        }
        if (isDryRun)
            return;
        if (m_lookout.isActive())
            look(News::Swallow);
        emit changed(); // Also after a refusal by the server, which means that it knows better than our calendar.
    });
    return written;
}

void HiveLedger::look(News news)
{
    m_isLooking = true;
    m_turns.take(this, [this] { return view(Interval::from(m_watchedFrom), m_server.pollInterval() / 2); })
        .then(this, [this, news](const Result<View> &seen) {
            const Result<Calendar> calendar = seen ? Result<Calendar>(seen->calendar) : seen.error();
            const std::optional<Result<Calendar>> before = std::exchange(m_seen, calendar);
            m_isLooking = false;
            if (news == News::Announce && !(before && looksTheSame(*before, calendar)))
                emit changed();
        });
}

} // namespace gpudesk::hive
