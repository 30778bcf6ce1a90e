#pragma once

#include "core/booking/Booking.h"

#include <span>

namespace gpudesk {

/// Bookings by start. Those of one host or one holder are at hand without a look at the others.
class BookingList
{
public:
    BookingList() = default;
    BookingList(QList<Booking> bookings);
    BookingList(std::initializer_list<Booking> bookings) : BookingList(QList<Booking>(bookings)) {}

    const QList<Booking> &all() const { return m_all; }
    auto begin() const { return m_all.begin(); }
    auto end() const { return m_all.end(); }

    /// Like all pointers and references into the list, these last until it changes.
    const QList<Booking> &on(const QString &host) const;
    const QList<Booking> &of(const QString &holder) const;
    /// A part of those that has all which overlap or touch `period`, and few others.
    std::span<const Booking> on(const QString &host, const Interval &period) const { return near(on(host), period); }
    std::span<const Booking> of(const QString &holder, const Interval &period) const
    {
        return near(of(holder), period);
    }
    const Booking *find(const QString &id) const;

    void add(const Booking &booking);
    void remove(const QString &id);

private:
    std::span<const Booking> near(const QList<Booking> &list, const Interval &period) const;

    Seconds m_longest = 0s;
    QList<Booking> m_all;
    QHash<QString, QList<Booking>> m_byHost;
    QHash<QString, QList<Booking>> m_byHolder;
};

} // namespace gpudesk
