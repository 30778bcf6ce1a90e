// The rules on how long, how far ahead and how much one person may book.

#include "core/base/Tr.h"
#include "core/booking/BookingRules.h"
#include "core/booking/Scheduled.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// Rounded up, so that what is over a limit never reads the same as the limit.
QString formatExcess(Seconds duration)
{
    return formatDuration(std::chrono::ceil<std::chrono::minutes>(duration));
}

} // namespace

Seconds BookingRules::lookback(const Lab &lab)
{
    // A stretch that reaches further back than its limit is too long whatever else lies there.
    Seconds length = 0s;
    Seconds gap = 0s;
    for (const Role &role : lab.roles) {
        length = std::max(length, role.limits.maxLength.value_or(0s));
        gap = std::max(gap, role.limits.minGap.value_or(0s));
    }
    return length + gap + grace;
}

Ruling BookingRules::checkDuration(const Booking &proposed) const
{
    const Capabilities &ledger = m_calendar.capabilities;
    const Seconds length = proposed.interval.length();
    if (length < ledger.shortest) {
        return Refusal{"too-short",
                       Tr::tr("%1 takes no booking under %2.").arg(ledger.keeper, formatDuration(ledger.shortest))};
    }
    if (ledger.longest && length > *ledger.longest) {
        return Refusal{"too-long", Tr::tr("%1 takes bookings of up to %2, not %3.")
                                       .arg(ledger.keeper, formatDuration(*ledger.longest), formatExcess(length))};
    }
    return {};
}

Ruling BookingRules::checkLength(const Booking &proposed) const
{
    const Limits limits = limitsFor(proposed);
    if (!limits.maxLength)
        return {};
    const QString rule = Tr::tr("%1 may book for up to %2").arg(holderTitle(), formatDuration(*limits.maxLength));
    if (proposed.interval.length() > *limits.maxLength)
        return byLabFile("too-long", Tr::tr("%1, not %2.").arg(rule, formatExcess(proposed.interval.length())));
    if (proposed.kind != Booking::Kind::Personal)
        return {};

    const Interval stretch = stretchAround(proposed, limits.minGap.value_or(0s));
    const Seconds counted = stretch.end - (limits.minGap ? stretch.start : std::max(stretch.start, m_now));
    if (counted <= *limits.maxLength)
        return {};
    const QString joined = limits.minGap ? Tr::tr("bookings under %1 apart").arg(formatDuration(*limits.minGap))
                                         : Tr::tr("bookings that touch");
    return byLabFile("too-long", Tr::tr("%1 at a stretch, and %2 count as one: on %3 that makes %4.")
                                     .arg(rule, joined, proposed.host, formatExcess(counted)));
}

Ruling BookingRules::checkAhead(const Booking &proposed) const
{
    const std::optional<Seconds> limit = limitsFor(proposed).maxAhead;
    if (!limit || proposed.interval.start <= m_now + *limit)
        return {};
    return byLabFile("too-far", Tr::tr("%1 may book up to %2 ahead.").arg(holderTitle(), formatDuration(*limit)));
}

Ruling BookingRules::checkHostShare(const Booking &proposed) const
{
    if (!limitsFor(proposed).maxHostShare)
        return {};
    const int most = mostGpusOn(proposed.host);
    for (const QList<Booking> &held : ownBookingsAtEachPeak(proposed.interval)) {
        qsizetype count = proposed.gpuSlots.size();
        for (const Booking &booking : held)
            count += booking.host == proposed.host ? booking.gpuSlots.size() : 0;
        if (count > most) {
            const qsizetype present = m_calendar.gpus.presentSlots(proposed.host).size();
            return byLabFile("host-share",
                             Tr::tr("%1 may hold %2 of the %3 GPUs of %4 at a time, and this would make %5.")
                                 .arg(holderTitle(), QString::number(most), QString::number(present), proposed.host,
                                      QString::number(count)));
        }
    }
    return {};
}

Ruling BookingRules::checkHostCount(const Booking &proposed) const
{
    const std::optional<int> limit = limitsFor(proposed).maxHosts;
    if (!limit)
        return {};
    for (const QList<Booking> &held : ownBookingsAtEachPeak(proposed.interval)) {
        QStringList otherHosts;
        for (const Booking &booking : held) {
            if (booking.host != proposed.host && !otherHosts.contains(booking.host))
                otherHosts << booking.host;
        }
        if (otherHosts.size() >= *limit) {
            return byLabFile("max-hosts",
                             Tr::tr("%1 may use %n host(s) at a time, and %2 has %3 then.", nullptr, *limit)
                                 .arg(holderTitle(), m_holder.name, otherHosts.join(", ")));
        }
    }
    return {};
}

int BookingRules::mostGpusOn(const QString &host) const
{
    const auto present = static_cast<double>(m_calendar.gpus.presentSlots(host).size());
    constexpr double roundingSlack = 1e-9; // 0.29 × 100 is just under 29 in binary.
    return std::max(1, static_cast<int>(m_holder.limits.maxHostShare.value_or(1) * present + roundingSlack));
}

/// Those that count against the holder and overlap or touch `interval`, but for the one that is being changed.
QList<Booking> BookingRules::ownBookingsAround(const Interval &interval) const
{
    QList<Booking> own;
    for (const Booking &booking : m_calendar.bookings.of(m_holder.name, interval)) {
        // One that was released in the second of its start holds nothing.
        const bool counts = booking.kind == Booking::Kind::Personal && booking.interval.length() > 0s;
        if (counts && !isScheduledId(booking.id) && booking.interval.end >= interval.start
            && !(m_current && booking.id == m_current->id))
            own << booking;
    }
    return own;
}

/// Its time, grown by the holder's bookings on its host that touch it or come closer than `gap`, and by theirs in turn.
Interval BookingRules::stretchAround(const Booking &proposed, Seconds gap) const
{
    Interval stretch = proposed.interval;
    for (Interval before; std::exchange(before, stretch) != stretch;) {
        for (const Booking &booking : ownBookingsAround({stretch.start - gap, stretch.end + gap})) {
            const Interval &other = booking.interval;
            const Seconds distance = std::max(stretch.start, other.start) - std::min(stretch.end, other.end);
            if (booking.host == proposed.host && (distance <= 0s || distance < gap))
                stretch = {std::min(stretch.start, other.start), std::max(stretch.end, other.end)};
        }
    }
    return stretch;
}

/// What a person holds grows only when a booking starts, so those instants and the interval's own start are enough.
QList<QList<Booking>> BookingRules::ownBookingsAtEachPeak(const Interval &interval) const
{
    QList<QList<Booking>> peaks(1);
    Instant peak = interval.start;
    for (const Booking &booking : ownBookingsAround(interval)) {
        if (!booking.interval.overlaps(interval))
            continue;
        if (booking.interval.start > peak) {
            peak = booking.interval.start;
            peaks << QList<Booking>(peaks.last());
            peaks.last().removeIf([peak](const Booking &held) { return held.interval.end <= peak; });
        }
        peaks.last() << booking;
    }
    return peaks;
}

/// A class takes a whole room, so only the limits on time hold for it. None holds for maintenance.
Limits BookingRules::limitsFor(const Booking &proposed) const
{
    if (!m_heedsLabFile)
        return {};
    if (proposed.kind == Booking::Kind::Personal)
        return m_holder.limits;
    Limits limits;
    if (proposed.kind == Booking::Kind::Class) {
        limits.maxLength = m_holder.limits.maxLength;
        limits.maxAhead = m_holder.limits.maxAhead;
    }
    return limits;
}

} // namespace gpudesk
