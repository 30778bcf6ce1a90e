#pragma once

#include "core/inventory/HostSource.h"
#include "core/watchman/BanClerk.h"
#include "core/watchman/IncidentClerk.h"
#include "core/watchman/IncidentTracker.h"

namespace gpudesk {

class LabShells;

/// Holds each reading of a host against the calendar, records what it sees, and has its clerks act on that.
class Watchman : public QObject
{
    Q_OBJECT

public:
    /// Somebody else has `hosts` start watching. `shells` carry the messages for terminals.
    Watchman(Precinct precinct, HostSource &hosts, LabShells &shells);

    /// It takes each snapshot of `hosts` by itself. The reply comes when all is recorded and posted.
    Reply<> take(const HostSnapshot &snapshot);
    /// Does what the passing of time alone calls for, and what a crash has left undone. It does so by itself too.
    Reply<> makeRound();

    const IncidentTracker::Trails &trails() const { return m_tracker.trails(); }
    /// Before the first reading.
    void takeOver(const IncidentTracker::Trails &trails) { m_tracker.takeOver(trails); }

signals:
    /// For the server's log. A problem that persists is told once.
    void troubled(const QString &problem);

private:
    Reply<Calendar> calendar();
    Reply<> resume();
    Reply<HostSnapshot> withLabGroups(const HostSnapshot &snapshot, const Calendar &present);
    Reply<> record(const IncidentTracker::Outcome &outcome);
    void tellTerminals(const Incident &incident, const QList<Letter> &letters);
    void report(const Reply<> &work);

    const Precinct m_precinct;
    LabShells &m_shells;
    IncidentTracker m_tracker{m_precinct.lab, m_precinct.settings};
    IncidentClerk m_incidentClerk{m_precinct};
    BanClerk m_banClerk{m_precinct};
    QTimer m_rounds;

    bool m_hasResumed = false;
    std::optional<Reply<Calendar>> m_calendar; ///< Until the ledger changes, or its period runs out.
    Interval m_calendarLife{};
    QList<Incident> m_unrecordedEnds; ///< An open incident is noted again and again, but an end only once.
    QString m_lastProblem;
};

} // namespace gpudesk
