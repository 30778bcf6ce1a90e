#include "core/watchman/IncidentClerk.h"

#include "core/watchman/Notices.h"

namespace gpudesk {

IncidentClerk::IncidentClerk(const Precinct &precinct) : m_precinct(precinct) {}

Reply<> IncidentClerk::attend(const QList<Booking> &longIdle)
{
    for (const Booking &booking : longIdle)
        m_longIdle.insert(booking.id, booking);
    return m_chore.run();
}

Reply<> IncidentClerk::attendToAll()
{
    return m_precinct.oversight.dockets().andThen(
        this, [this, longIdle = std::exchange(m_longIdle, {})](const QList<Docket> &dockets) {
            return inTurn(this, dockets, [this, longIdle](const Docket &docket) { return attendTo(docket, longIdle); });
        });
}

Reply<> IncidentClerk::attendTo(const Docket &docket, const QHash<QString, Booking> &longIdle)
{
    if (docket.stage == Docket::Stage::Releasing)
        return concludeRelease(docket);
    if (docket.stage == Docket::Stage::Untold || needsWarning(docket))
        return tell(docket);
    if (!docket.releaseAt || docket.incident.isOver || !m_precinct.settings.releaseIdleAfter)
        return Done();
    const Letter warning = lettersAbout(docket.incident, m_precinct.lab, docket.releaseAt).first();
    return m_precinct.post.isWaiting(warning.key).andThen(this, [this, docket, longIdle](bool isWaiting) -> Reply<> {
        if (isWaiting) { // The notice runs from when its letter leaves.
            Docket putOff = docket;
            putOff.releaseAt = endOfNotice();
            return m_precinct.oversight.save(putOff);
        }
        const auto booking = longIdle.constFind(docket.incident.bookingId);
        const bool isDue = booking != longIdle.constEnd() && *docket.releaseAt <= m_precinct.clock.now();
        return isDue ? release(docket, *booking) : Done();
    });
}

Reply<> IncidentClerk::tell(Docket docket)
{
    if (needsWarning(docket))
        docket.releaseAt = endOfNotice();
    docket.stage = Docket::Stage::Told;
    const QList<Letter> letters = lettersAbout(docket.incident, m_precinct.lab, docket.releaseAt);
    return post(letters)
        .andThen(this, [this, docket](Done) { return m_precinct.oversight.save(docket); })
        .andThen(this, [this, incident = docket.incident, letters](Done) -> Result<> {
            emit told(incident, letters);
            return Done();
        });
}

Reply<> IncidentClerk::release(Docket docket, const Booking &booking)
{
    docket.stage = Docket::Stage::Releasing;
    // A booking that has changed since the reading is refused as stale, and the next reading decides anew.
    return m_precinct.oversight.save(docket)
        .andThen(this,
                 [this, booking](Done) {
                     return m_precinct.ledger.apply({{{Change::Action::Release, booking}}});
                 })
        .andThen(this, [this, docket](const BatchOutcome &) { return concludeRelease(docket); });
}

/// The ledger's log says whether the release has happened, also after a crash.
Reply<> IncidentClerk::concludeRelease(const Docket &docket)
{
    const auto conclude = [this, docket](const QString &server, const QList<LogEntry> &latest) {
        Docket done = docket;
        done.stage = Docket::Stage::Told;
        done.incident.wasReleased =
            !latest.isEmpty() && latest.first().action == Change::Action::Release && latest.first().actor == server;
        const QList<Letter> letters = done.incident.wasReleased
                                          ? lettersAboutRelease(done.incident, latest.first().after, m_precinct.lab)
                                          : QList<Letter>();
        return post(letters).andThen(this, [this, done](Done) { return m_precinct.oversight.save(done); });
    };
    const Instant now = m_precinct.clock.now();
    return m_precinct.ledger.read({now, now}).andThen(this, [this, docket, conclude](const Calendar &calendar) {
        return m_precinct.ledger.log({.bookingId = docket.incident.bookingId, .limit = 1})
            .andThen(this, [conclude, server = calendar.caller.name](const QList<LogEntry> &latest) {
                return conclude(server, latest);
            });
    });
}

Reply<> IncidentClerk::post(const QList<Letter> &letters)
{
    return inTurn(this, letters, [this](const Letter &letter) { return m_precinct.post.post(letter); });
}

Instant IncidentClerk::endOfNotice() const
{
    const WatchSettings &settings = m_precinct.settings;
    return m_precinct.clock.now() + *settings.releaseIdleAfter - settings.idleGrace.value_or(0s);
}

/// Also one that was told of before the lab began to release idle bookings. Whoever cannot be warned keeps theirs.
bool IncidentClerk::needsWarning(const Docket &docket) const
{
    const Incident &incident = docket.incident;
    return incident.kind == Incident::Kind::Idle && !incident.isOver && m_precinct.settings.releaseIdleAfter
           && !docket.releaseAt && m_precinct.post.reaches(incident.user);
}

} // namespace gpudesk

#include "moc_IncidentClerk.cpp"
