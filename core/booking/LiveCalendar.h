#pragma once

#include "core/booking/BookingRules.h"
#include "core/booking/Ledger.h"
#include "core/inventory/HostSource.h"

namespace gpudesk {

/// The calendar in memory, following its ledger, for whoever cannot wait: painting, and the rules during a drag.
class LiveCalendar : public QObject
{
    Q_OBJECT

public:
    /// Also tells the ledger which cards `hosts` report.
    LiveCalendar(const Lab &lab, const Clock &clock, Ledger &ledger, HostSource &hosts);

    const Lab &lab() const { return m_lab; }
    Instant now() const { return m_clock.now(); }
    Ledger &ledger() const { return m_ledger; }

    /// All that has not ended, and as much of the past as was asked for. Empty until the first changed().
    const Calendar &calendar() const { return m_calendar; }
    /// Why the ledger could not be read, or empty.
    QString problem() const { return m_problem; }
    void reachBackTo(Instant instant);
    /// It does so by itself. The reply comes after changed(), and succeeds even if there is a problem().
    Reply<> reload();

    /// What the ledger would say to a new or changed booking.
    Ruling check(const Booking &proposed) const;
    /// Books it if it is new, and changes it otherwise.
    Reply<Booking> submit(const Booking &proposed);
    /// Releases it if it has started, and cancels it otherwise.
    Reply<Booking> giveUp(const Booking &booking);

signals:
    void changed();

private:
    void noteCards(const HostSnapshot &snapshot);

    const Lab &m_lab;
    const Clock &m_clock;
    Ledger &m_ledger;
    Calendar m_calendar;
    Instant m_earliest;
    QString m_problem;
    QHash<QString, QList<GpuRecord>> m_notedCards;
};

} // namespace gpudesk
