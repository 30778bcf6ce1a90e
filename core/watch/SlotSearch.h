#pragma once

#include "core/booking/BookingRules.h"
#include "core/watch/HostQuery.h"
#include "core/watch/Slot.h"

namespace gpudesk {

struct SlotQuery
{
    int count = 1; ///< Of GPUs, on one host.
    Seconds length = 1h;
    Instant from{};    ///< The earliest start. One that has passed means now.
    HostQuery cards{}; ///< Their memory and model, and their host's CUDA version.
};

struct SlotOffers
{
    QList<Slot> offers;              ///< One a host, the earliest first.
    std::optional<Error> obstacle{}; ///< Why there is none.

    /// The one to take: that which finishes first, or else the first that is not out of order, or else the first.
    qsizetype best() const;
};

/**
 * Finds the earliest bookings that the rules allow one person. It is pure, and passes no verdict of its own: it knows
 * only at which instants a refusal can end, and puts those to BookingRules.
 *
 * A card that is in use, faulty or unreachable is in no slot that starts now. It is in a later one, with a warning,
 * only where too few other cards of its host are free by then.
 */
class SlotSearch
{
public:
    /// How long after the earliest start a slot may start.
    static constexpr Seconds horizon = 90 * 24h;

    /// For `user`, or for the caller. `lab` and `calendar` must outlive it.
    SlotSearch(const Lab &lab, const Calendar &calendar, QList<HostOverview> hosts, Instant now,
               const QString &user = {});

    const QList<HostOverview> &hosts() const { return m_hosts; }
    SlotOffers find(const SlotQuery &query) const;

    // The steps of find(), for searches that choose their cards otherwise.

    /// Those that are present, are as asked, and are not kept from the person by what the site assigns them.
    QList<GpuStatus> cardsFor(const HostOverview &host, const HostQuery &wanted) const;
    /// Among `cards`, of which the first are preferred. The query's own `cards` is not looked at.
    Result<Slot> earliestOn(const HostOverview &host, QList<GpuStatus> cards, const SlotQuery &query) const;
    /// Puts the hosts' answers in order. Where none has a slot, the obstacle is the one that says most.
    static SlotOffers gather(const QList<Result<Slot>> &answers);

private:
    std::optional<Instant> nextTurn(const QString &host, Instant after) const;

    const Calendar &m_calendar;
    const QList<HostOverview> m_hosts;
    const Instant m_now;
    const BookingRules m_rules;
    const std::unique_ptr<const Calendar> m_blank; ///< The calendar, had nobody booked anything.
    const BookingRules m_blankRules;
};

} // namespace gpudesk
