#include "core/booking/LiveCalendar.h"

namespace gpudesk {

LiveCalendar::LiveCalendar(const Lab &lab, const Clock &clock, Ledger &ledger, HostSource &hosts)
    : m_lab(lab), m_clock(clock), m_ledger(ledger), m_earliest(clock.now() - BookingRules::lookback(lab))
{
    connect(&ledger, &Ledger::changed, this, &LiveCalendar::reload);
    connect(&hosts, &HostSource::snapshotChanged, this, &LiveCalendar::noteCards);
    reload();
}

void LiveCalendar::reachBackTo(Instant instant)
{
    if (instant < m_earliest) {
        m_earliest = instant;
        reload();
    }
}

Ruling LiveCalendar::check(const Booking &proposed) const
{
    const Booking *current = m_calendar.find(proposed.id);
    const BookingRules rules(m_lab, m_calendar, now(), proposed.user, current ? std::optional(*current) : std::nullopt);
    return rules.check(proposed);
}

Reply<Booking> LiveCalendar::submit(const Booking &proposed)
{
    return proposed.id.isEmpty() ? m_ledger.book(proposed) : m_ledger.change(proposed);
}

Reply<Booking> LiveCalendar::giveUp(const Booking &booking)
{
    return booking.interval.start <= now() ? m_ledger.release(booking) : m_ledger.cancel(booking);
}

Reply<> LiveCalendar::reload()
{
    const Promise<> reloaded;
    m_ledger.read(Interval::from(m_earliest)).then(this, [this, reloaded](const Result<Calendar> &calendar) {
        m_problem = calendar ? QString() : calendar.error().message;
        if (calendar)
            m_calendar = *calendar;
        emit changed();
        reloaded.resolve(Done());
    });
    return reloaded.reply();
}

void LiveCalendar::noteCards(const HostSnapshot &snapshot)
{
    const QList<GpuRecord> cards = cardsOf(snapshot.gpus);
    if (snapshot.state != HostState::Ok || std::exchange(m_notedCards[snapshot.host], cards) == cards)
        return;
    m_ledger.noteCards(snapshot.host, snapshot.gpus).then(this, [this, host = snapshot.host](const Result<> &noted) {
        if (!noted)
            m_notedCards.remove(host); // The next snapshot tries again.
    });
}

} // namespace gpudesk

#include "moc_LiveCalendar.cpp"
