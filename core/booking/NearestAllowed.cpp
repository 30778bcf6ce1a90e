// The half of BookingRules that advises. It knows no rule of its own: each candidate is put to allows().

#include "core/booking/BookingRules.h"

#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// A remainder shorter than this is not worth offering.
constexpr Seconds shortestOffer = 15min;
/// These bound the work done for each frame of a drag, and for each refused row of an import.
constexpr Seconds farthestOffer = 30 * 24h;
constexpr qsizetype mostStartsTried = 64;

// Offers fall on whole minutes, so that typing one as it is shown gives just that.

Instant minuteBefore(Instant instant)
{
    return std::chrono::floor<std::chrono::minutes>(instant);
}

Instant minuteAfter(Instant instant)
{
    return std::chrono::ceil<std::chrono::minutes>(instant);
}

} // namespace

std::optional<Booking> BookingRules::nearestAllowed(const Booking &proposed) const
{
    const Booking clamped = clampedToLimits(proposed);
    if (std::optional<Booking> shortened = withLatestEnd(clamped))
        return shortened;
    if (std::optional<Booking> neighbour = onOtherGpus(clamped))
        return neighbour;
    return atNearestTime(clamped);
}

Booking BookingRules::clampedToLimits(Booking booking) const
{
    const Limits limits = limitsFor(booking);
    if (limits.maxHostShare)
        booking.gpuSlots = booking.gpuSlots.mid(0, mostGpusOn(booking.host));
    const Capabilities &ledger = m_calendar.capabilities;
    const Seconds longest =
        std::min(limits.maxLength.value_or(Seconds::max()), ledger.longest.value_or(Seconds::max()));
    Seconds length = std::min(booking.interval.length(), longest);
    if (length < ledger.shortest)
        length = minuteAfter(booking.interval.start + ledger.shortest) - booking.interval.start;
    Instant start = booking.interval.start;
    if (!hasStarted() && (start < m_now - grace || booking.interval.end <= m_now))
        start = minuteAfter(m_now);
    if (limits.maxAhead && start > m_now + *limits.maxAhead)
        start = minuteBefore(m_now + *limits.maxAhead);
    booking.interval = {start, start + length};
    return booking;
}

/// Past the shortest length, an earlier end never breaks a rule that a later one keeps, so the latest can be found by
/// halving.
std::optional<Booking> BookingRules::withLatestEnd(Booking booking) const
{
    const auto isAllowed = [&](Instant end) {
        booking.interval.end = end;
        return allows(booking);
    };
    const Seconds shortest = std::max(shortestOffer, m_calendar.capabilities.shortest);
    Instant refused = minuteBefore(booking.interval.end) + 1min;
    Instant allowed = std::min(refused - 1min, minuteAfter(std::max(booking.interval.start + shortest, m_now + 1s)));
    if (!isAllowed(allowed))
        return std::nullopt;
    while (refused - allowed > 1min) {
        const Instant middle = minuteBefore(allowed + (refused - allowed) / 2);
        (isAllowed(middle) ? allowed : refused) = middle;
    }
    booking.interval.end = allowed;
    return booking;
}

std::optional<Booking> BookingRules::onOtherGpus(Booking booking) const
{
    const qsizetype wanted = booking.gpuSlots.size();
    QList<int> free;
    for (const int slot : m_calendar.gpus.presentSlots(booking.host)) {
        booking.gpuSlots = {slot};
        if (free.size() < wanted && !firstInTheWay(booking) && !checkPermits(booking))
            free << slot;
    }
    std::ranges::sort(free);
    booking.gpuSlots = free;
    return free.size() == wanted && allows(booking) ? std::optional(booking) : std::nullopt;
}

std::optional<Booking> BookingRules::atNearestTime(Booking booking) const
{
    const Seconds length = std::max(1min, std::chrono::floor<std::chrono::minutes>(booking.interval.length()));
    const Seconds apart = std::max<Seconds>(m_holder.limits.minGap.value_or(0s), 1min);
    QList<Instant> starts;
    const auto tryAround = [&](const Booking &other, Seconds distance) {
        starts << minuteAfter(other.interval.end + distance) << minuteBefore(other.interval.start - distance - length);
    };
    const Interval reach{booking.interval.start - farthestOffer, booking.interval.end + farthestOffer};
    for (const Booking &other : m_calendar.bookings.on(booking.host, reach)) {
        if (!m_current || other.id != m_current->id)
            tryAround(other, 0s);
    }
    for (const Booking &own : ownBookingsAround(reach))
        tryAround(own, own.host == booking.host ? apart : 0s);
    for (const Interval &barred : m_calendar.barred(booking.host, booking.gpuSlots.value(0), reach))
        starts << minuteAfter(barred.end) << minuteBefore(barred.start - length);
    starts.removeIf([this](Instant start) { return start < m_now; });
    std::ranges::stable_sort(starts, {},
                             [&](Instant start) { return std::chrono::abs(start - booking.interval.start); });

    for (const Instant start : starts.mid(0, mostStartsTried)) {
        booking.interval = {start, start + length};
        if (allows(booking))
            return booking;
    }
    return std::nullopt;
}

QString BookingRules::adviceFor(const Booking &proposed, const std::optional<Booking> &nearest) const
{
    if (!nearest)
        return Tr::tr("Nothing near that time is allowed on %1.").arg(proposed.host);
    if (nearest->gpuSlots == proposed.gpuSlots && nearest->interval.start == proposed.interval.start)
        return (nearest->interval.end > proposed.interval.end ? Tr::tr("The earliest end is %1.")
                                                              : Tr::tr("The latest end is %1."))
            .arg(when(nearest->interval.end));
    return Tr::tr("The nearest allowed is %1, %2.")
        .arg(m_calendar.gpus.describe(nearest->host, nearest->gpuSlots),
             formatInterval(nearest->interval, m_lab.timeZone));
}

} // namespace gpudesk
