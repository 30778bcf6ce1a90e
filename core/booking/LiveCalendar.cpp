#include "core/booking/LiveCalendar.h"

#include <QTimer>

namespace gpudesk {
namespace {

/// All changes that come during one reload share the next. Hundreds of new hosts bring as many.
class Reloader : public QObject
{
public:
    explicit Reloader(LiveCalendar &calendar) : QObject(&calendar), m_calendar(calendar) {}

    void request()
    {
        if (m_requests++ > 0)
            return;
        m_calendar.reload().then(this, [this](const Result<> &) {
            if (std::exchange(m_requests, 0) > 1)
                request();
        });
    }

private:
    LiveCalendar &m_calendar;
    int m_requests = 0;
};

} // namespace

LiveCalendar::LiveCalendar(const Lab &lab, const Clock &clock, Ledger &ledger, HostSource &hosts)
    : m_lab(lab), m_clock(clock), m_ledger(ledger),
      m_recentPast(clock.now() - std::max<Seconds>(BookingRules::lookback(lab), 24h))
{
    connect(&ledger, &Ledger::changed, new Reloader(*this), &Reloader::request);
    connect(&hosts, &HostSource::snapshotChanged, this, &LiveCalendar::noteCards);

    // A server that is out of reach may take long to fail.
    auto *patience = new QTimer(this);
    patience->setSingleShot(true);
    patience->callOnTimeout(this, [this] {
        fallBack({});
        if (m_calendar.outdatedSince)
            emit changed();
    });
    connect(this, &LiveCalendar::changed, patience, &QTimer::stop);
    patience->start(2s);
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

Reply<> LiveCalendar::reload()
{
    QList<Reply<Calendar>> parts{m_ledger.read(Interval::from(m_recentPast))};
    if (m_past)
        parts << m_ledger.read({m_past->start, std::min(m_past->end, m_recentPast)});

    return whenAll(this, parts).andAlways(this, [this](const Result<QList<Calendar>> &read) -> Result<> {
        m_problem.clear();
        if (read)
            m_calendar = read->size() == 1 ? read->first() : withPast(read->first(), read->last());
        else
            fallBack(read.error().message);
        if (m_introduced && !m_calendar.holders.contains(m_introduced->name))
            m_calendar.holders.insert(m_introduced->name, *m_introduced);
        emit changed();
        return Done();
    });
}

Calendar LiveCalendar::withPast(Calendar present, const Calendar &past) const
{
    QList<Booking> bookings = past.bookings.all();
    bookings.removeIf([this](const Booking &booking) { return booking.interval.end > m_recentPast; });
    present.bookings = bookings + present.bookings.all();
    return present;
}

void LiveCalendar::fallBack(const QString &cause)
{
    const Interval shown = Interval::from(m_past ? std::min(m_past->start, m_recentPast) : m_recentPast);
    if (const std::optional<Calendar> old = m_ledger.lastKnown(shown))
        m_calendar = *old;
    m_problem = QString(m_calendar.ageWarning(m_lab.timeZone, now()) + ' ' + cause).trimmed();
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
