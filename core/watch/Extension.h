#pragma once

#include "core/watch/SlotSearch.h"

namespace gpudesk {

/// The ways in which the work on a booking could go on after its end.
struct Extension
{
    /// What is offered to somebody who has not said how long: enough for a run that is merely late.
    static constexpr Seconds usual = 2h;

    Booking wanted; ///< With its new end.
    Ruling refusal{};
    /// With the latest end that the rules allow, if that is later than its own. It is sought up to SlotSearch::horizon.
    std::optional<Booking> furthest{};
    bool isUnlimited = false; ///< Nothing but that horizon ends `furthest`.
    /// Where `wanted` is refused: as many cards with as much memory, for the extra time, from its end or soon after.
    SlotOffers elsewhere{};

    static Extension of(const Booking &booking, Seconds extra, const Lab &lab, const Calendar &calendar,
                        QList<HostOverview> hosts, Instant now);

    /// How far the same cards can be kept, in a sentence.
    QString describeLimit(const QTimeZone &zone) const;
};

/// `booking` with the latest end up to its own that `rules` allow, if there is one on the same cards.
std::optional<Booking> shortenedToFit(const Booking &booking, const BookingRules &rules);

} // namespace gpudesk
