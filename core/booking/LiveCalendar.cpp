#include "core/booking/LiveCalendar.h"

namespace gpudesk {

LiveCalendar::LiveCalendar(const Lab &lab, const Clock &clock, Ledger &ledger, HostSource &hosts)
    : m_lab(lab), m_clock(clock), m_ledger(ledger),
      m_recentPast(clock.now() - std::max<Seconds>(BookingRules::lookback(lab), 24h))
{
    connect(&ledger, &Ledger::changed, this, &LiveCalendar::reload);
    connect(&hosts, &HostSource::snapshotChanged, this, &LiveCalendar::noteCards);
    reload();
}

void LiveCalendar::cover(const Interval &period)
{
    const Interval past{period.start, std::min(period.end, m_recentPast)};
    if (past.length() <= 0s || (m_past && m_past->start <= past.start && past.end <= m_past->end))
        return;
    // With its neighbours, so that a step back or forth needs no wait.
    m_past = {period.start - period.length(), period.end + period.length()};
    reload();
}

void LiveCalendar::introduce(const QString &name)
{
    m_ledger.person(name).then(this, [this](const Result<Person> &person) {
        if (!person)
            return;
        m_introduced = *person;
        m_calendar.holders.insert(person->name, *person);
        emit changed();
    });
}

Ruling LiveCalendar::check(const Booking &proposed) const
{
    return rulesFor(proposed).check(proposed);
}

BookingRules LiveCalendar::rulesFor(const Booking &proposed) const
{
    const Booking *current = m_calendar.find(proposed.id);
    return {m_lab, m_calendar, now(), proposed.user, current ? std::optional(*current) : std::nullopt};
}

Reply<Booking> LiveCalendar::submit(const Booking &proposed)
{
    return proposed.id.isEmpty() ? m_ledger.book(proposed) : m_ledger.change(proposed);
}

Reply<Booking> LiveCalendar::giveUp(const Booking &booking)
{
    return m_ledger.applyOne(Change::givingUp(booking, now()));
}

Reply<> LiveCalendar::reload()
{
    QList<Reply<Calendar>> parts{m_ledger.read(Interval::from(m_recentPast))};
    if (m_past)
        parts << m_ledger.read({m_past->start, std::min(m_past->end, m_recentPast)});

    const Promise<> reloaded;
    whenAll(this, parts).then(this, [this, reloaded](const Result<QList<Calendar>> &read) {
        m_problem = read ? QString() : read.error().message;
        if (read)
            m_calendar = read->size() == 1 ? read->first() : withPast(read->first(), read->last());
        if (m_introduced && !m_calendar.holders.contains(m_introduced->name))
            m_calendar.holders.insert(m_introduced->name, *m_introduced);
        emit changed();
        reloaded.resolve(Done());
    });
    return reloaded.reply();
}

Calendar LiveCalendar::withPast(Calendar present, const Calendar &past) const
{
    QList<Booking> bookings = past.bookings.all();
    bookings.removeIf([this](const Booking &booking) { return booking.interval.end > m_recentPast; });
    present.bookings = bookings + present.bookings.all();
    return present;
}

void LiveCalendar::noteCards(const HostSnapshot &snapshot)
{
    const QList<GpuRecord> cards = cardsOf(snapshot.gpus);
    if (snapshot.state != HostState::Ok || snapshot.relay || std::exchange(m_notedCards[snapshot.host], cards) == cards)
        return;
    m_ledger.noteCards(snapshot.host, snapshot.gpus).then(this, [this, host = snapshot.host](const Result<> &noted) {
        if (!noted)
            m_notedCards.remove(host); // The next snapshot tries again.
    });
}

} // namespace gpudesk

#include "moc_LiveCalendar.cpp"
