#include "core/watchman/Watchman.h"

#include "core/remote/LabShells.h"
#include "core/watch/GpuStatus.h"
#include "core/watchman/TerminalMessage.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// So long after its date, at most, the end of a ban is acted on.
constexpr Seconds roundInterval = 10s;
constexpr Seconds calendarLife = 10min;

bool isOffence(Incident::Kind kind)
{
    return kind == Incident::Kind::Unbooked || kind == Incident::Kind::Intrusion || kind == Incident::Kind::Overrun;
}

} // namespace

Watchman::Watchman(Precinct precinct, HostSource &hosts, LabShells &shells)
    : m_precinct(std::move(precinct)), m_shells(shells)
{
    connect(&hosts, &HostSource::snapshotChanged, this, [this](const HostSnapshot &each) { report(take(each)); });
    connect(&m_precinct.ledger, &Ledger::changed, this, [this] { m_calendar.reset(); });
    connect(&m_precinct.oversight, &Oversight::changed, this, [this] { report(m_banClerk.attend()); });
    connect(&m_banClerk, &BanClerk::commandFailed, this, &Watchman::troubled);
    connect(&m_incidentClerk, &IncidentClerk::told, this, &Watchman::tellTerminals);
    connect(&m_rounds, &QTimer::timeout, this, [this] { report(makeRound()); });
    m_rounds.start(roundInterval);
}

Reply<> Watchman::take(const HostSnapshot &snapshot)
{
    return calendar().andThen(this, [this, snapshot](const Calendar &present) {
        return withLabGroups(snapshot, present).andThen(this, [this, present](const HostSnapshot &complete) {
            return record(m_tracker.observe(complete, present, m_precinct.clock.now()));
        });
    });
}

Reply<> Watchman::makeRound()
{
    const Reply<> incidents =
        calendar()
            .andThen(this,
                     [this](const Calendar &present) {
                         return record({{}, m_tracker.expire(present, m_precinct.clock.now()), {}});
                     })
            .andThen(this, [this](Done) { return m_incidentClerk.attend(); });
    return m_banClerk.attend().andThen(this, [incidents](Done) { return Reply<>(incidents); });
}

Reply<Calendar> Watchman::calendar()
{
    const Instant now = m_precinct.clock.now();
    if (m_calendar && m_calendarLife.contains(now))
        return *m_calendar;
    m_calendarLife = {now, now + calendarLife};
    const Interval period{now - GpuStatus::longestOverrun - m_tracker.longestGap(), now + 2 * calendarLife};
    m_calendar = resume().andThen(this, [this, period](Done) { return m_precinct.ledger.read(period); });
    m_calendar->then(this, [this](const Result<Calendar> &read) {
        if (!read)
            m_calendar.reset();
    });
    return *m_calendar;
}

Reply<> Watchman::resume()
{
    if (m_hasResumed)
        return Done();
    return m_precinct.oversight.dockets().andThen(this, [this](const QList<Docket> &dockets) -> Result<> {
        if (std::exchange(m_hasResumed, true))
            return Done();
        for (const Docket &docket : dockets) {
            if (!docket.incident.isOver)
                m_tracker.resume(docket.incident);
        }
        return Done();
    });
}

/// A class's group may be one that only the server knows.
Reply<HostSnapshot> Watchman::withLabGroups(const HostSnapshot &snapshot, const Calendar &present)
{
    if (std::ranges::all_of(present.bookings.on(snapshot.host), &QString::isEmpty, &Booking::studentGroup))
        return snapshot;
    const QStringList logins = snapshot.groups.keys();
    QList<Reply<Person>> asked;
    for (const QString &login : logins)
        asked << m_precinct.ledger.person(m_precinct.lab.personBehind(login));
    return whenAll(this, asked).andThen(this, [snapshot, logins](const QList<Person> &people) -> Result<HostSnapshot> {
        HostSnapshot complete = snapshot;
        for (qsizetype i = 0; i < logins.size(); ++i)
            complete.groups[logins[i]] += people[i].groups;
        return complete;
    });
}

Reply<> Watchman::record(const IncidentTracker::Outcome &outcome)
{
    m_precinct.oversight.record(outcome.sightings);
    const QList<Incident> incidents = std::exchange(m_unrecordedEnds, {}) + outcome.incidents;
    if (incidents.isEmpty() && outcome.longIdle.isEmpty())
        return Done();
    const Reply<> noted = m_precinct.oversight.note(incidents);
    noted.then(this, [this, incidents](const Result<> &written) {
        if (!written)
            std::ranges::copy_if(incidents, std::back_inserter(m_unrecordedEnds), &Incident::isOver);
    });
    return noted.andThen(this, [this, longIdle = outcome.longIdle](Done) { return m_incidentClerk.attend(longIdle); });
}

void Watchman::tellTerminals(const Incident &incident, const QList<Letter> &letters)
{
    const Lab &lab = m_precinct.lab;
    const LabHost *host = lab.host(incident.host);
    const auto letter = std::ranges::find(letters, incident.user, &Letter::recipient);
    if (!m_precinct.settings.terminalMessages || !isOffence(incident.kind) || incident.isOver || !host
        || letter == letters.end())
        return;
    const QStringList logins = QStringList{incident.user} + lab.people.value(incident.user).otherLogins;
    const Result<Shell *> shell = m_shells.shellFor(*host);
    const Reply<int> shown = shell ? showOnTerminals(**shell, logins, *letter, lab.timeout, this) : shell.error();
    shown.then(this, [this, incident](const Result<int> &count) {
        if (!count) {
            emit troubled(Tr::tr("%1 got no message on a terminal of %2. %3")
                              .arg(incident.user, incident.host, count.error().message));
        }
    });
}

void Watchman::report(const Reply<> &work)
{
    work.then(this, [this](const Result<> &done) {
        if (!done && std::exchange(m_lastProblem, done.error().message) != done.error().message)
            emit troubled(done.error().message);
    });
}

} // namespace gpudesk

#include "moc_Watchman.cpp"
