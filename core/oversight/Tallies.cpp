#include "core/oversight/Tallies.h"

#include <algorithm>
#include <tuple>

namespace gpudesk {
namespace {

QDate firstOfMonth(const QDate &day)
{
    return {day.year(), day.month(), 1};
}

Instant startOfMonth(const QDate &day, const QTimeZone &zone)
{
    return fromWallClock({firstOfMonth(day), QTime(0, 0), Qt::UTC}, zone);
}

double inHours(Seconds seconds)
{
    return std::chrono::duration<double, std::chrono::hours::period>(seconds).count();
}

bool isAskedFor(const Tallies::Key &key, const UsageQuery &query)
{
    return (query.user.isEmpty() || key.user == query.user) && (query.host.isEmpty() || key.host == query.host)
           && (!query.firstMonth.isValid() || key.month >= firstOfMonth(query.firstMonth))
           && (!query.lastMonth.isValid() || key.month <= query.lastMonth);
}

} // namespace

bool Tallies::Key::operator<(const Key &other) const
{
    return std::tie(month, user, host) < std::tie(other.month, other.user, other.host);
}

Tallies::Tallies(const QTimeZone &zone, BookingList bookings) : m_zone(zone), m_bookings(std::move(bookings)) {}

Interval Tallies::periodOf(const UsageQuery &query, const QTimeZone &zone)
{
    return {query.firstMonth.isValid() ? startOfMonth(query.firstMonth, zone) : Instant(),
            query.lastMonth.isValid() ? startOfMonth(query.lastMonth.addMonths(1), zone) : Instant::max()};
}

void Tallies::addBooked(const Interval &period)
{
    for (const Booking &booking : m_bookings) {
        const Interval part{std::max(booking.interval.start, period.start), std::min(booking.interval.end, period.end)};
        for (const int slot : booking.gpuSlots) {
            for (const Piece &piece : piecesOf(booking.host, slot, part)) {
                if (!piece.tenure.maintenance && piece.tenure.booking && *piece.tenure.booking == booking)
                    m_sums[{piece.month, booking.user, booking.host}].booked += piece.length;
            }
        }
    }
}

void Tallies::add(const Sighting &sighting)
{
    for (const Piece &piece : piecesOf(sighting.host, sighting.slot, sighting.interval)) {
        const Tenure &tenure = piece.tenure;
        if (tenure.booking && !tenure.maintenance) {
            Sums &holders = m_sums[{piece.month, tenure.booking->user, sighting.host}];
            (sighting.occupants.isEmpty() ? holders.idle : holders.used) += piece.length;
        }
        for (const Occupant &occupant : sighting.occupants) {
            const bool mayBeTheHolder = occupant.name.isEmpty() && tenure.ruling();
            if (!mayBeTheHolder && !tenure.admits(occupant))
                m_sums[{piece.month, occupant.name, sighting.host}].unbooked += piece.length;
        }
    }
}

void Tallies::add(const Key &key, const Sums &earlier)
{
    Sums &total = m_sums[key];
    total = {total.booked + earlier.booked, total.used + earlier.used, total.idle + earlier.idle,
             total.unbooked + earlier.unbooked};
}

QList<UsageRow> Tallies::rows(const UsageQuery &query) const
{
    QList<UsageRow> found;
    for (const auto &[key, total] : m_sums) {
        if (!isAskedFor(key, query))
            continue;
        // A ledger that was restored from an older backup can lack bookings that were seen at work.
        const Seconds observed = total.used + total.idle;
        const Seconds booked = std::max(total.booked, observed);
        found.append({key.user, key.host, key.month, inHours(booked), inHours(total.used), inHours(booked - observed),
                      inHours(total.unbooked)});
    }
    return found;
}

QList<Tallies::Piece> Tallies::piecesOf(const QString &host, int slot, const Interval &interval)
{
    QList<Piece> pieces;
    for (Instant start = interval.start; start < interval.end;) {
        turnTo(start);
        Instant end = std::min(interval.end, m_monthSpan.end);
        for (const Booking &booking : m_bookings.on(host, {start, end})) {
            if (booking.interval.end > start && booking.gpuSlots.contains(slot))
                end = std::min(end, booking.interval.start > start ? booking.interval.start : booking.interval.end);
        }
        pieces.append({m_month, end - start, Tenure::of(m_bookings, host, slot, start)});
        start = end;
    }
    return pieces;
}

void Tallies::turnTo(Instant instant)
{
    if (m_monthSpan.contains(instant))
        return;
    m_month = firstOfMonth(toDateTime(instant, m_zone).date());
    if (instant >= startOfMonth(m_month.addMonths(1), m_zone)) // Clocks have gone back across midnight.
        m_month = m_month.addMonths(1);
    m_monthSpan = {startOfMonth(m_month, m_zone), startOfMonth(m_month.addMonths(1), m_zone)};
}

} // namespace gpudesk
