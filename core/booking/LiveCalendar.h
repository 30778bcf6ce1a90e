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

    /// All that has not ended, the last day at least, and the period that was last asked for.
    /// Empty until the first changed().
    const Calendar &calendar() const { return m_calendar; }
    /// Why the ledger could not be read, and how old calendar() is if that is known. Otherwise empty.
    QString problem() const { return m_problem; }
    void cover(const Interval &period);
    /// Has the calendar know that person's roles even if they have no booking, until the next call names another.
    void introduce(const QString &name);
    /// It reloads by itself. The reply comes after changed(), and succeeds even if there is a problem().
    Reply<> reload();

    /// What the ledger would say to a new or changed booking.
    Ruling check(const Booking &proposed) const;
    /// For many questions about one booking. They last until the next changed().
    BookingRules rulesFor(const Booking &proposed) const;
    /// What it would say to each change.
    QList<Verdict> preview(const Batch &batch) const { return judgeBatch(m_lab, m_calendar, now(), batch); }

signals:
    void changed();

private:
    Calendar withPast(Calendar present, const Calendar &past) const;
    void fallBack(const QString &cause);
    void noteCards(const HostSnapshot &snapshot);

    const Lab &m_lab;
    const Clock &m_clock;
    Ledger &m_ledger;
    Calendar m_calendar;
    Instant m_recentPast; ///< All that ends after it is always read.
    std::optional<Interval> m_past;
    QString m_problem;
    std::optional<Person> m_introduced;
    QHash<QString, QList<GpuRecord>> m_notedCards;
};

} // namespace gpudesk
