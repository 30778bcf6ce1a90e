#include "core/cluster/ClusterLedger.h"

#include "core/booking/Scheduled.h"
#include "core/cluster/ClusterCalendar.h"

namespace gpudesk {
namespace {

constexpr Interval allTime{Instant::min(), Instant::max()};

} // namespace

ClusterLedger::ClusterLedger(std::unique_ptr<Ledger> own, const Lab &lab, const ClusterHosts &hosts, const Clock &clock)
    : m_own(std::move(own)), m_lab(lab), m_hosts(hosts), m_clock(clock)
{
    connect(m_own.get(), &Ledger::changed, this, &Ledger::changed);
    connect(m_own.get(), &Ledger::remarked, this, &Ledger::remarked);
    connect(&hosts, &ClusterHosts::clustersChanged, this, &ClusterLedger::noticeChanges);
}

Reply<Calendar> ClusterLedger::read(const Interval &period)
{
    return m_own->read(period).andThen(
        this, [this, period](const Calendar &calendar) -> Result<Calendar> { return withClusters(calendar, period); });
}

std::optional<Calendar> ClusterLedger::lastKnown(const Interval &period)
{
    const std::optional<Calendar> own = m_own->lastKnown(period);
    return own ? std::optional(withClusters(*own, period)) : std::nullopt;
}

Reply<Booking> ClusterLedger::find(const QString &id)
{
    if (!isScheduledId(id))
        return m_own->find(id);
    return read(Interval::from(m_clock.now())).andThen(this, [id](const Calendar &calendar) -> Result<Booking> {
        const Booking *found = calendar.find(id);
        return found ? Result<Booking>(*found) : noSuchBooking(id);
    });
}

Reply<BatchOutcome> ClusterLedger::apply(const Batch &batch)
{
    Batch rest = batch;
    rest.changes.removeIf([this](const Change &change) { return refusalOf(change).has_value(); });
    if (rest.changes.size() == batch.changes.size())
        return m_own->apply(batch);

    QList<Verdict> verdicts;
    for (const Change &change : batch.changes)
        verdicts.append({.booking = change.booking, .refusal = refusalOf(change)});
    rest.isDryRun = batch.isDryRun || batch.policy == Batch::Policy::AllOrNothing;
    const Reply<BatchOutcome> applied = rest.changes.isEmpty() ? BatchOutcome() : m_own->apply(rest);
    return applied.andThen(this, [verdicts](BatchOutcome outcome) -> Result<BatchOutcome> {
        for (qsizetype i = 0; i < verdicts.size(); ++i) {
            if (verdicts[i].refusal)
                outcome.verdicts.insert(i, verdicts[i]);
        }
        return outcome;
    });
}

Reply<> ClusterLedger::noteCards(const QString &host, const QList<Gpu> &cards)
{
    const LabHost *known = m_lab.host(host);
    return known && known->isInCluster() ? Done() : m_own->noteCards(host, cards);
}

Calendar ClusterLedger::withClusters(Calendar calendar, const Interval &period) const
{
    QList<Booking> bookings = calendar.bookings.all();
    for (const KnownCluster &cluster : m_hosts.clusters()) {
        addNodeCards(calendar.gpus, cluster);
        std::ranges::copy_if(bookingsOf(cluster, calendar.caller.name, m_clock.now()), std::back_inserter(bookings),
                             [&](const Booking &booking) { return booking.interval.overlaps(period); });
    }
    calendar.bookings = bookings;
    return calendar;
}

void ClusterLedger::noticeChanges()
{
    const Calendar before = std::exchange(m_lastNoticed, withClusters({}, allTime));
    if (before.gpus != m_lastNoticed.gpus || before.bookings.all() != m_lastNoticed.bookings.all())
        emit changed();
}

/// A booking from before its host was known for a node may still be given up.
std::optional<Error> ClusterLedger::refusalOf(const Change &change) const
{
    const bool givesUp = change.action == Change::Action::Release || change.action == Change::Action::Cancel;
    const Ruling ruling =
        isScheduledId(change.booking.id) || !givesUp ? checkUnscheduled(m_lab, change.booking) : Ruling();
    return ruling ? std::optional(ruling->toError()) : std::nullopt;
}

} // namespace gpudesk
