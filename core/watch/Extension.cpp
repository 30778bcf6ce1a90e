#include "core/watch/Extension.h"

#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// The work is known to fit the smallest of its cards.
HostQuery cardsLike(const Booking &booking, const GpuTable &gpus)
{
    HostQuery like;
    for (const GpuRecord &card : gpus.of(booking.host)) {
        if (booking.gpuSlots.contains(card.slot) && card.memoryMib)
            like.memoryMib = std::min(*card.memoryMib, like.memoryMib.value_or(*card.memoryMib));
    }
    return like;
}

/// Where the work need not move, it does not: its own cards are tried first, and its host wins a tie.
SlotOffers continuationsOf(const Booking &booking, const SlotQuery &query, const SlotSearch &search)
{
    QList<Result<Slot>> answers;
    for (const HostOverview &host : search.hosts()) {
        QList<GpuStatus> cards = search.cardsFor(host, query.cards);
        std::ranges::stable_sort(cards, std::greater(), [&](const GpuStatus &card) {
            return booking.holds(host.host.name, card.record.slot);
        });
        answers.insert(host.host.name == booking.host ? 0 : answers.size(), search.earliestOn(host, cards, query));
    }
    SlotOffers found = SlotSearch::gather(answers);
    for (Slot &slot : found.offers)
        slot.booking.title = booking.title;
    return found;
}

} // namespace

Extension Extension::of(const Booking &booking, Seconds extra, const Lab &lab, const Calendar &calendar,
                        QList<HostOverview> hosts, Instant now)
{
    const BookingRules rules(lab, calendar, now, booking.user, booking);
    const Instant end = booking.interval.end;
    Extension extension{booking};
    extension.wanted.interval.end += extra;
    extension.refusal = rules.firstBroken(extension.wanted);

    Booking endless = booking;
    endless.interval.end += std::max(extra, SlotSearch::horizon);
    extension.isUnlimited = !rules.firstBroken(endless);
    // The latest end falls on a whole minute, so less than one more is only the rounding.
    if (const auto longest = shortenedToFit(endless, rules); longest && longest->interval.end >= end + 1min)
        extension.furthest = longest;

    if (extension.refusal && booking.kind == Booking::Kind::Personal) {
        // A co-holder can book only in their own name.
        const QString user = booking.isHeldBy(calendar.caller.name) ? calendar.caller.name : booking.user;
        const SlotQuery query{static_cast<int>(booking.gpuSlots.size()), extra, end, cardsLike(booking, calendar.gpus)};
        extension.elsewhere = continuationsOf(booking, query, SlotSearch(lab, calendar, std::move(hosts), now, user));
    }
    return extension;
}

QString Extension::describeLimit(const QTimeZone &zone) const
{
    if (isUnlimited)
        return Tr::tr("Nothing limits it within %1.").arg(formatDuration(SlotSearch::horizon));
    return furthest ? Tr::tr("The latest end on these cards is %1.").arg(formatExactly(furthest->interval.end, zone))
                    : Tr::tr("It cannot be extended on these cards.");
}

std::optional<Booking> shortenedToFit(const Booking &booking, const BookingRules &rules)
{
    if (!rules.firstBroken(booking))
        return booking;
    const std::optional<Booking> nearest = rules.nearestAllowed(booking);
    const bool isOnlyShorter =
        nearest && nearest->gpuSlots == booking.gpuSlots && nearest->interval.start == booking.interval.start;
    return isOnlyShorter ? nearest : std::nullopt;
}

} // namespace gpudesk
