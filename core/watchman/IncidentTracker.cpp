#include "core/watchman/IncidentTracker.h"

#include "core/watchman/Breaches.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// Each report of an incident that merely goes on costs a write to the disk.
constexpr Seconds reportInterval = 1min;

QList<Sighting> sightingsOf(const QString &host, const QList<CardUse> &cards, const Interval &interval)
{
    QList<Sighting> sightings;
    for (const CardUse &card : cards) {
        if (card.state != CardUse::State::Unknown && interval.length() > 0s)
            sightings.append({host, card.slot, interval, card.percent, card.occupants()});
    }
    return sightings;
}

Incident asOver(Incident incident)
{
    incident.isOver = true;
    return incident;
}

} // namespace

qsizetype IncidentTracker::Trail::indexOf(const Incident &matter) const
{
    const auto found =
        std::ranges::find_if(episodes, [&matter](const Episode &each) { return isSameMatter(each.incident, matter); });
    return found == episodes.end() ? -1 : found - episodes.begin();
}

IncidentTracker::IncidentTracker(const Lab &lab, WatchSettings settings) : m_lab(lab), m_settings(std::move(settings))
{}

void IncidentTracker::resume(const Incident &incident)
{
    Trail &trail = m_trails[incident.host];
    if (const qsizetype known = trail.indexOf(incident); known >= 0)
        trail.episodes[known].isRaised = true;
    else
        trail.episodes.append({incident, true});
}

IncidentTracker::Outcome IncidentTracker::observe(const HostSnapshot &snapshot, const Calendar &calendar, Instant now)
{
    // After a reload each host is pending for a moment, which is no failure.
    if (!isWatched(snapshot.host) || snapshot.state == HostState::Pending)
        return {};
    Trail &trail = m_trails[snapshot.host];
    const Instant taken = snapshot.takenAt;
    if (snapshot.state != HostState::Ok) {
        trail.isBroken = true;
        return {};
    }
    if (taken == trail.latestReading || now - taken > longestGap()) // The same again, with new facts.
        return {};
    const Seconds gap = taken - std::exchange(trail.latestReading, taken);
    const Seconds elapsed = std::exchange(trail.isBroken, false) || gap < 0s || gap > longestGap() ? 0s : gap;

    const QList<CardUse> cards = CardUse::allIn(snapshot, calendar.gpus, m_lab, m_settings);
    QList<Incident> breaches = breachesOn(*m_lab.host(snapshot.host), cards, calendar.bookings, taken);
    breaches.removeIf([this](const Incident &breach) { return !graceOf(breach.kind); });
    Outcome outcome{sightingsOf(snapshot.host, cards, {taken - elapsed, taken}), {}, {}};

    QList<Episode> showing = takeShowing(trail, breaches, elapsed);
    for (Episode &episode : showing) {
        episode.isRaised = episode.isRaised || episode.lasted >= *graceOf(episode.incident.kind);
        if (episode.isRaised && std::chrono::abs(taken - episode.reportedAt) >= reportInterval) {
            episode.reportedAt = taken;
            outcome.incidents << episode.incident;
        }
        const std::optional<Seconds> patience = m_settings.releaseIdleAfter;
        if (episode.incident.kind == Incident::Kind::Idle && patience && episode.lasted >= *patience)
            outcome.longIdle << *calendar.find(episode.incident.bookingId);
    }

    for (Episode &episode : std::exchange(trail.episodes, showing)) {
        episode.quiet += elapsed;
        const bool hasEnded = episode.incident.kind == Incident::Kind::Idle
                                  ? endsIdleness(episode.incident.bookingId, cards, calendar.bookings, taken)
                                  : episode.quiet >= m_settings.quietPeriod;
        if (!hasEnded)
            trail.episodes << episode;
        else if (episode.isRaised)
            outcome.incidents << asOver(episode.incident);
    }
    return outcome;
}

QList<Incident> IncidentTracker::expire(const Calendar &calendar, Instant now)
{
    QList<Incident> ended;
    for (Trail &trail : m_trails) {
        for (const Episode &episode : std::exchange(trail.episodes, {})) {
            const Incident &incident = episode.incident;
            const bool isIdleness = incident.kind == Incident::Kind::Idle;
            const bool hasEnded = isIdleness ? endsIdleness(incident.bookingId, {}, calendar.bookings, now)
                                             : now - incident.seen.end >= longestSilence;
            if (!hasEnded && isWatched(incident.host) && graceOf(incident.kind))
                trail.episodes << episode;
            else if (episode.isRaised)
                ended << asOver(incident);
        }
    }
    return ended;
}

/// Hosts are asked at least every 15 s, or as seldom as the lab says, and may take until the timeout to answer.
Seconds IncidentTracker::longestGap() const
{
    return 2 * std::max<Seconds>(m_lab.pollInterval, 15s) + m_lab.timeout;
}

bool IncidentTracker::isWatched(const QString &host) const
{
    const LabHost *known = m_lab.host(host);
    return known && !known->isInCluster();
}

/// An episode for each breach: the trail's own, which leaves it, or a new one.
QList<IncidentTracker::Episode> IncidentTracker::takeShowing(Trail &trail, const QList<Incident> &breaches,
                                                             Seconds elapsed) const
{
    QList<Episode> showing;
    for (const Incident &breach : breaches) {
        if (const qsizetype known = trail.indexOf(breach); known >= 0)
            prolong(showing.emplaceBack(trail.episodes.takeAt(known)), breach, elapsed);
        else
            showing.append({breach});
    }
    return showing;
}

void IncidentTracker::prolong(Episode &episode, const Incident &breach, Seconds elapsed) const
{
    Incident &incident = episode.incident;
    const Instant now = breach.seen.end;
    if (hasPausedLong(episode, now)) {
        episode.lasted = 0s;
        if (!episode.isRaised)
            incident = breach;
    } else if (incident.kind != Incident::Kind::Idle || incident.seen.end == now - elapsed) {
        // Work that comes and goes counts whenever it shows. Idleness counts only between two readings that show it.
        episode.lasted += elapsed;
    }
    episode.quiet = 0s;
    incident.seen.end = std::max(incident.seen.end, now);
    widen(incident, breach);
}

/// Anything may have happened meanwhile, so its count starts again.
bool IncidentTracker::hasPausedLong(const Episode &episode, Instant now) const
{
    const bool isIdleness = episode.incident.kind == Incident::Kind::Idle;
    // Whatever the lab's quiet period, a job fits into a pause of minutes.
    return now - episode.incident.seen.end > longestGap() + (isIdleness ? 0s : m_settings.quietPeriod);
}

WatchSettings::Grace IncidentTracker::graceOf(Incident::Kind kind) const
{
    switch (kind) {
    case Incident::Kind::Unbooked:
        return m_settings.unbookedGrace;
    case Incident::Kind::Unannounced:
        return m_settings.unannouncedGrace;
    case Incident::Kind::Intrusion:
        return m_settings.intrusionGrace;
    case Incident::Kind::Overrun:
        return m_settings.overrunGrace;
    case Incident::Kind::Idle:
        return m_settings.idleGrace;
    case Incident::Kind::Unattributed:
        return m_settings.unattributedGrace;
    }
    Q_UNREACHABLE();
}

} // namespace gpudesk
