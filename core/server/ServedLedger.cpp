#include "core/server/ServedLedger.h"

#include "core/oversight/Oversight.h"
#include "core/watch/GpuStatus.h"

#include <QUuid>

#include <algorithm>

namespace gpudesk {
namespace {

/// However busy the lab, each desktop gets at most five announcements a second.
constexpr std::chrono::milliseconds newsGathering = 200ms;
constexpr int mostReceiptsOfOneCaller = 5000;

/// Others than they and administrators learn neither why somebody is banned, nor groups that open no host.
Person personSeenBy(const Person &viewer, Person seen, const Lab &lab)
{
    if (viewer.admin || viewer.name == seen.name)
        return seen;
    seen.groups.removeIf([&lab](const QString &group) {
        return std::ranges::none_of(lab.hosts, [&](const LabHost &host) { return host.allow.contains(group); });
    });
    if (seen.ban)
        seen.ban = Ban{seen.name, {}, seen.ban->period};
    return seen;
}

} // namespace

Result<std::unique_ptr<ServedLedger>> ServedLedger::open(const QString &path, const Lab &lab, const Clock &clock,
                                                         Directory &directory)
{
    Result<LedgerFile> file = LedgerFile::open(path);
    if (const Result<> switched = file ? file->useWriteAheadLog() : file.error(); !switched)
        return switched.error();
    return std::unique_ptr<ServedLedger>(new ServedLedger(path, lab, clock, directory));
}

ServedLedger::ServedLedger(const QString &path, const Lab &lab, const Clock &clock, Directory &directory)
    : m_lab(lab), m_clock(clock), m_directory(directory),
      m_writer([this, path] { return Bookkeeper::open(path, m_lab, m_clock); }),
      m_reader([this, path] { return Bookkeeper::open(path, m_lab, m_clock); })
{
    m_server.name = ownName;
    m_server.admin = true;

    m_gathering.setSingleShot(true);
    m_gathering.setInterval(newsGathering);
    connect(&m_gathering, &QTimer::timeout, this, &ServedLedger::announceNow);
    connect(&m_pruning, &QTimer::timeout, this, &ServedLedger::pruneReceipts);
    m_pruning.start(1min);
    pruneReceipts();

    renew(); // Clients may have followed the ledger of an earlier lab file.
    connect(&m_writer, &KeeperThread::changedElsewhere, this, &ServedLedger::renew);
    m_writer.watchFile();
}

Reply<Booking> ServedLedger::find(const QString &id)
{
    return m_reader.run([id](Bookkeeper &keeper) { return keeper.file().booking(id); });
}

Reply<QList<LogEntry>> ServedLedger::log(const LogQuery &query)
{
    return m_reader.run([query](Bookkeeper &keeper) { return keeper.file().log(query); });
}

Reply<BatchOutcome> ServedLedger::apply(const Batch &batch)
{
    return applyFor(m_server, batch, {}).andThen(this, [this](const QJsonObject &answer) {
        announceNow();
        const protocol::Fields fields(answer);
        return fields.result(protocol::outcomeFrom(fields));
    });
}

Reply<> ServedLedger::noteCards(const QString &host, const QList<Gpu> &cards)
{
    return m_writer.run([host, cards](Bookkeeper &keeper) { return keeper.noteCards(host, cardsOf(cards)); })
        .andThen(this, [this](bool differs) -> Result<> {
            if (differs)
                renew();
            return Done();
        });
}

Instant ServedLedger::recentPast() const
{
    constexpr Seconds clockSlack = 1h; // A desktop asks by its own clock.
    return m_clock.now() - std::max(BookingRules::lookback(m_lab), GpuStatus::longestOverrun) - clockSlack;
}

Reply<Calendar> ServedLedger::readFor(const Person &viewer, const Interval &period)
{
    using Rows = std::pair<GpuTable, BookingList>;
    const auto readFile = [period](Bookkeeper &keeper) -> Result<Rows> {
        const Result<QList<Booking>> bookings = keeper.file().bookings(period);
        const Result<GpuTable> gpus = bookings ? keeper.file().gpus() : bookings.error();
        if (!gpus)
            return gpus.error();
        return Rows(*gpus, *bookings);
    };
    return m_reader.run(readFile).andThen(this, [this, viewer](const Rows &rows) {
        const Calendar stored{viewer, {}, rows.first, rows.second};
        const auto introduce = [stored](const Result<People> &people) -> Result<Calendar> {
            Calendar calendar = stored;
            if (people) // The bookings are worth having while the directory is slow.
                calendar.holders = *people;
            return calendar;
        };
        return lookUp(stored.caller, holdersOf(stored.bookings.all())).andAlways(this, introduce);
    });
}

Reply<Person> ServedLedger::personFor(const Person &viewer, const QString &name)
{
    return m_directory.personNamed(name).andThen(
        this, [this, viewer](const Person &found) -> Result<Person> { return personSeenBy(viewer, found, m_lab); });
}

Reply<QJsonObject> ServedLedger::applyFor(const Person &caller, const Batch &batch, const QString &key)
{
    if (const Result<> counted = countChanges(caller, batch); !counted)
        return counted.error();
    const auto lookUpOthers = [this, caller](QStringList names) {
        names.removeAll(caller.name);
        return lookUp(caller, names);
    };
    return peopleIn(batch).andThen(this, lookUpOthers).andThen(this, [=, this](const People &people) {
        return enqueue({caller, batch, key, people});
    });
}

void ServedLedger::followBans(Oversight &oversight)
{
    connect(&oversight, &Oversight::changed, this, [this, &oversight] {
        oversight.bans().then(this, [this](const Result<QList<Ban>> &bans) {
            if (bans && std::exchange(m_bans, *bans) != *bans)
                renew();
        });
    });
}

Result<> ServedLedger::countChanges(const Person &caller, const Batch &batch)
{
    if (caller.admin || batch.isDryRun)
        return Done();
    qsizetype &count = m_tally.of(caller.name, m_clock.now());
    if (count + batch.changes.size() > mostChangesInADay) {
        return Error{"too-many",
                     Tr::tr("One person can ask for at most %L1 changes in a day. Try again after %2.")
                         .arg(mostChangesInADay)
                         .arg(formatInstant(m_tally.endOfDay(), m_lab.timeZone)),
                     Error::Kind::Refused};
    }
    count += batch.changes.size();
    return Done();
}

Reply<People> ServedLedger::lookUp(const Person &viewer, const QStringList &names)
{
    QList<Reply<Person>> asked;
    for (const QString &name : names)
        asked << personFor(viewer, name);
    return whenAll(this, asked).andThen(this, [](const QList<Person> &found) -> Result<People> {
        People people;
        for (const Person &each : found)
            people.insert(each.name, each);
        return people;
    });
}

Reply<QStringList> ServedLedger::peopleIn(const Batch &batch)
{
    if (batch.changes.size() == 1 && batch.changes.first().action == Change::Action::Book)
        return holdersOf({batch.changes.first().booking});
    return m_writer.run([batch](Bookkeeper &keeper) { return keeper.peopleIn(batch); });
}

Reply<QJsonObject> ServedLedger::enqueue(const LedgerOrder &order)
{
    if (order.batch.isDryRun) {
        return m_reader.run([order](Bookkeeper &keeper) -> Result<QJsonObject> {
            const Result<BatchOutcome> outcome = keeper.enter(order.caller, order.batch, order.people);
            return outcome ? Result<QJsonObject>(protocol::outcomeToJson(*outcome)) : outcome.error();
        });
    }
    m_orders << order;
    Reply<QJsonObject> answer = m_answers.emplaceBack().reply();
    writeNextRound();
    return answer;
}

void ServedLedger::renew()
{
    m_needsNewEpoch = true;
    gather({}, {});
}

protocol::Edition ServedLedger::announceNow()
{
    m_gathering.stop();
    protocol::News news = std::exchange(m_news, {});
    if (std::exchange(m_needsNewEpoch, false)) {
        m_edition = {QUuid::createUuid().toString(QUuid::Id128), 0};
        news = {};
    } else if (news.bookings.isEmpty()) {
        return m_edition;
    } else {
        ++m_edition.number;
    }
    emit advanced(m_edition, news);
    emit changed();
    return m_edition;
}

void ServedLedger::writeNextRound()
{
    if (m_orders.isEmpty() || std::exchange(m_isWriting, true))
        return;
    const QList<LedgerOrder> orders = std::exchange(m_orders, {});
    const auto write = [orders, now = m_clock.now()](Bookkeeper &keeper) {
        return carryOutOrders(keeper, orders, now);
    };
    m_writer.run(write).then(this,
                             [this, orders, answers = std::exchange(m_answers, {})](const Result<LedgerRound> &round) {
                                 m_isWriting = false;
                                 writeNextRound();
                                 if (round)
                                     gather(round->written, orders);
                                 for (qsizetype i = 0; i < answers.size(); ++i)
                                     answers[i].resolve(round ? round->answers[i] : round.error());
                             });
}

void ServedLedger::gather(const QList<Booking> &written, const QList<LedgerOrder> &orders)
{
    People met;
    for (const LedgerOrder &order : orders) {
        met.insert(order.people);
        met.insert(order.caller.name, order.caller);
    }
    for (const QString &name : holdersOf(written)) {
        if (met.contains(name))
            m_news.holders.insert(name, personSeenBy({}, met.value(name), m_lab));
    }
    m_news.bookings += written;
    if (!m_gathering.isActive())
        m_gathering.start();
}

void ServedLedger::pruneReceipts()
{
    m_writer.run([before = m_clock.now() - receiptLife](Bookkeeper &keeper) {
        return keeper.file().pruneReceipts(before, mostReceiptsOfOneCaller);
    });
}

} // namespace gpudesk

#include "moc_ServedLedger.cpp"
