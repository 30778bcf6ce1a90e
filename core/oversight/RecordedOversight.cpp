#include "core/oversight/RecordedOversight.h"

#include "core/oversight/UseRecords.h"
#include "core/oversight/WatchFile.h"

#include <algorithm>
#include <future>

namespace gpudesk {
namespace {

/// The rules let a booking start five minutes ago. Twice that long after a reading, whose time it was is settled.
constexpr Seconds settlingTime = 10min;

} // namespace

template <typename Job>
auto RecordedOversight::transact(Job job)
{
    return m_worker.run(
        [this, job = std::move(job)] { return m_database->transact([&] { return job(*m_database); }); });
}

template <typename Job>
Reply<Ban> RecordedOversight::changeBans(Job job)
{
    const auto change = [this, job = std::move(job)]() -> Result<Ban> {
        Result<Ban> ban = m_database->transact([&] { return job(BanRecords(*m_database), m_clock.now()); });
        if (ban) {
            const QMutexLocker lock(&m_bansMutex);
            m_latestBans.insert(ban->user, *ban);
        }
        return ban;
    };
    return m_worker.run(change).andThen(this, [this](const Ban &ban) -> Result<Ban> {
        emit changed();
        return ban;
    });
}

RecordedOversight::RecordedOversight(const Lab &lab, const Clock &clock, Ledger &ledger)
    : m_lab(lab), m_clock(clock), m_ledger(ledger)
{
    connect(&m_settling, &QTimer::timeout, this, [this] {
        settle().then(this, [](const Result<> &settled) {
            if (!settled)
                qWarning().noquote() << settled.error().message;
        });
    });
    m_settling.start(1min);
}

Result<std::unique_ptr<RecordedOversight>> RecordedOversight::open(const QString &path, const Lab &lab,
                                                                   const Clock &clock, Ledger &ledger)
{
    std::unique_ptr<RecordedOversight> oversight(new RecordedOversight(lab, clock, ledger));
    const auto outcome = std::make_shared<std::promise<Result<>>>();
    std::future<Result<>> coming = outcome->get_future();
    oversight->m_worker.run([self = oversight.get(), path, outcome]() -> Result<> {
        Result<std::unique_ptr<Database>> database = watchfile::open(path);
        if (database)
            self->m_database = std::move(*database);
        outcome->set_value(database ? self->readBans() : database.error());
        return Done();
    });
    if (const Result<> opened = coming.get(); !opened)
        return opened.error();
    return oversight;
}

RecordedOversight::~RecordedOversight()
{
    flush();
    m_worker.run([this]() -> Result<> {
        m_database.reset();
        return Done();
    });
}

Reply<QList<Incident>> RecordedOversight::incidents(const IncidentQuery &query)
{
    return transact([query](Database &database) { return IncidentRecords(database).find(query); });
}

Reply<QList<UsageRow>> RecordedOversight::usage(const UsageQuery &query)
{
    Interval period = Tallies::periodOf(query, m_lab.timeZone);
    period.end = std::min(period.end, m_clock.now());
    if (period.end <= period.start)
        return QList<UsageRow>();
    flush();
    return m_ledger.read(period).andThen(this, [this, query, period](const Calendar &calendar) {
        return transact([query, period, empty = Tallies(m_lab.timeZone, calendar.bookings)](
                            Database &database) -> Result<QList<UsageRow>> {
            Tallies tallies = empty;
            tallies.addBooked(period);
            if (const Result<> added = UseRecords(database).addTo(tallies); !added)
                return added.error();
            return tallies.rows(query);
        });
    });
}

Reply<QList<UseTrace>> RecordedOversight::traces(const Interval &period, Seconds step)
{
    // With both ends and the step in bounds, no arithmetic on them overflows.
    const Interval past{std::max(period.start, Instant()), std::min(period.end, m_clock.now())};
    if (past.end <= past.start)
        return QList<UseTrace>();
    flush();
    return transact([past, bounded = std::min<Seconds>(step, std::chrono::years(100))](Database &database) {
        return UseRecords(database).traces(past, bounded);
    });
}

Reply<QList<Ban>> RecordedOversight::bans()
{
    return transact([](Database &database) { return BanRecords(database).all(); });
}

Reply<Ban> RecordedOversight::ban(const Ban &ban)
{
    Ban wanted = ban;
    wanted.user = m_lab.personBehind(ban.user);
    return changeBans([wanted](BanRecords records, Instant now) { return records.impose(wanted, now); });
}

Reply<Ban> RecordedOversight::unban(const QString &user, const QString &liftedBy)
{
    const std::optional<Ban> inForce = banOn(user);
    return changeBans([name = inForce ? inForce->user : m_lab.personBehind(user),
                       liftedBy](BanRecords records, Instant now) { return records.lift(name, liftedBy, now); });
}

std::optional<Ban> RecordedOversight::banOn(const QString &user) const
{
    const QMutexLocker lock(&m_bansMutex);
    for (const QString &name : {user, m_lab.personBehind(user)}) { // Their other login may be an account here too.
        const auto latest = m_latestBans.constFind(name);
        if (latest != m_latestBans.constEnd() && latest->period.end > m_clock.now())
            return *latest;
    }
    return std::nullopt;
}

void RecordedOversight::record(const QList<Sighting> &sightings)
{
    m_unwritten += sightings;
}

Reply<> RecordedOversight::settle()
{
    const Instant until = std::chrono::floor<std::chrono::minutes>(m_clock.now() - settlingTime);
    const auto findEarliest = [this](Done) {
        return transact([](Database &database) { return UseRecords(database).earliestSighting(); });
    };
    return flush().andThen(this, findEarliest).andThen(this, [this, until](Instant earliest) -> Reply<> {
        if (earliest >= until)
            return Done();
        const Interval period{earliest, until};
        return m_ledger.read(period).andThen(this, [this, period](const Calendar &calendar) {
            return transact([period, empty = Tallies(m_lab.timeZone, calendar.bookings)](Database &database) {
                UseRecords records(database);
                const Result<> folded = records.fold(period, empty);
                return folded ? records.thin(period.end) : folded;
            });
        });
    });
}

Reply<> RecordedOversight::note(const QList<Incident> &incidents)
{
    return transact([incidents](Database &database) { return IncidentRecords(database).note(incidents); })
        .andThen(this, [this](bool isNews) -> Result<> {
            if (isNews)
                emit changed();
            return Done();
        });
}

Reply<QList<Docket>> RecordedOversight::dockets()
{
    return transact([](Database &database) { return IncidentRecords(database).dockets(); });
}

Reply<> RecordedOversight::save(const Docket &docket)
{
    return transact([docket](Database &database) { return IncidentRecords(database).save(docket); })
        .andThen(this, [this, isNews = docket.incident.wasReleased](Done) -> Result<> {
            if (isNews)
                emit changed();
            return Done();
        });
}

Reply<QList<BanEvent>> RecordedOversight::dueBanEvents()
{
    return transact([this](Database &database) { return BanRecords(database).dueEvents(m_clock.now()); });
}

Reply<> RecordedOversight::markDone(const BanEvent &event)
{
    const bool hasRunOut = event.isEnd && event.ban.liftedBy.isEmpty();
    return transact([event](Database &database) { return BanRecords(database).markDone(event); })
        .andThen(this, [this, hasRunOut](Done) -> Result<> {
            if (hasRunOut)
                emit changed();
            return Done();
        });
}

Result<> RecordedOversight::readBans()
{
    const Result<QList<Ban>> all = BanRecords(*m_database).all();
    if (!all)
        return all.error();
    const QMutexLocker lock(&m_bansMutex);
    std::for_each(all->rbegin(), all->rend(), [this](const Ban &each) { m_latestBans.insert(each.user, each); });
    return Done();
}

/// What cannot be written is lost, and its time is unobserved.
Reply<> RecordedOversight::flush()
{
    if (m_unwritten.isEmpty())
        return Done();
    return transact([sightings = std::exchange(m_unwritten, {})](Database &database) {
        return UseRecords(database).add(sightings);
    });
}

} // namespace gpudesk
