#include "core/booking/BookingList.h"

#include <algorithm>

namespace gpudesk {
namespace {

Instant startOf(const Booking &booking)
{
    return booking.interval.start;
}

const QList<Booking> &listedUnder(const QHash<QString, QList<Booking>> &lists, const QString &key)
{
    static const QList<Booking> none;
    const auto found = lists.constFind(key);
    return found == lists.cend() ? none : *found;
}

} // namespace

BookingList::BookingList(QList<Booking> bookings) : m_all(std::move(bookings))
{
    if (!std::ranges::is_sorted(m_all, {}, startOf))
        std::ranges::stable_sort(m_all, {}, startOf);
    for (const Booking &booking : std::as_const(m_all)) {
        m_longest = std::max(m_longest, booking.interval.length());
        m_byHost[booking.host] << booking;
        m_byHolder[booking.user] << booking;
    }
}

const QList<Booking> &BookingList::on(const QString &host) const
{
    return listedUnder(m_byHost, host);
}

const QList<Booking> &BookingList::of(const QString &holder) const
{
    return listedUnder(m_byHolder, holder);
}

const Booking *BookingList::find(const QString &id) const
{
    const auto found = id.isEmpty() ? m_all.end() : std::ranges::find(m_all, id, &Booking::id);
    return found == m_all.end() ? nullptr : &*found;
}

void BookingList::add(const Booking &booking)
{
    m_longest = std::max(m_longest, booking.interval.length());
    for (QList<Booking> *list : {&m_all, &m_byHost[booking.host], &m_byHolder[booking.user]})
        list->insert(std::ranges::upper_bound(std::as_const(*list), startOf(booking), {}, startOf), booking);
}

void BookingList::remove(const QString &id)
{
    const Booking *found = find(id);
    if (!found)
        return;
    const Booking gone = *found;
    for (QList<Booking> *list : {&m_all, &m_byHost[gone.host], &m_byHolder[gone.user]})
        list->removeIf([&gone](const Booking &booking) { return booking.id == gone.id; });
}

std::span<const Booking> BookingList::near(const QList<Booking> &list, const Interval &period) const
{
    const std::span all(list.constData(), list.size());
    return {std::ranges::lower_bound(all, period.start - m_longest, {}, startOf),
            std::ranges::upper_bound(all, std::max(period.start, period.end), {}, startOf)};
}

} // namespace gpudesk
