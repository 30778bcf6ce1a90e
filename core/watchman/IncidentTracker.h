#pragma once

#include "core/booking/Calendar.h"
#include "core/oversight/Incident.h"
#include "core/watchman/CardUse.h"

namespace gpudesk {

/// Turns readings and bookings into sightings and incidents. It is pure, and only time that it has seen counts.
class IncidentTracker
{
public:
    /// An incident of which nothing more has been seen is closed after this, even if its host stays away.
    static constexpr Seconds longestSilence = 24h;

    struct Outcome
    {
        QList<Sighting> sightings;
        QList<Incident> incidents; ///< Those that have begun, gone on or ended. They have no ids.
        QList<Booking> longIdle;   ///< Idle in this very reading, and for as long as the lab releases them after.
    };

    /// A breach, from its first reading on. It is an incident once its grace has run out.
    struct Episode
    {
        Incident incident;
        bool isRaised = false;
        Seconds lasted{}; ///< Seen, since it began or last paused for long.
        Seconds quiet{};  ///< Seen without it, since it last showed.
        Instant reportedAt{};
    };

    struct Trail
    {
        Instant latestReading{};
        bool isBroken = true; ///< By a failure since that reading.
        QList<Episode> episodes{};

        qsizetype indexOf(const Incident &matter) const;
    };

    using Trails = QHash<QString, Trail>; ///< By host.

    IncidentTracker(const Lab &lab, WatchSettings settings);

    const Trails &trails() const { return m_trails; }
    /// Goes on counting where the tracker of an earlier lab file left off.
    void takeOver(const Trails &trails) { m_trails = trails; }
    /// Goes on with one that was open when the server stopped.
    void resume(const Incident &incident);
    /// `calendar` holds the day before the snapshot. One that failed, is stale or is a cluster's shows nothing.
    Outcome observe(const HostSnapshot &snapshot, const Calendar &calendar, Instant now);
    /// Those that end without a reading: by silence, with their booking, or because their host is no longer watched.
    QList<Incident> expire(const Calendar &calendar, Instant now);

    /// Readings that are further apart than this say nothing of the time between them.
    Seconds longestGap() const;

private:
    bool isWatched(const QString &host) const;
    QList<Episode> takeShowing(Trail &trail, const QList<Incident> &breaches, Seconds elapsed) const;
    void prolong(Episode &episode, const Incident &breach, Seconds elapsed) const;
    bool hasPausedLong(const Episode &episode, Instant now) const;
    WatchSettings::Grace graceOf(Incident::Kind kind) const;

    const Lab &m_lab;
    WatchSettings m_settings;
    Trails m_trails;
};

} // namespace gpudesk
