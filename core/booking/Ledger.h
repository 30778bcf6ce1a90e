#pragma once

#include "core/base/Reply.h"
#include "core/booking/Calendar.h"

namespace gpudesk {

/// Where a lab's bookings are kept. It enforces the rules itself, and a booking that it has confirmed is on disk.
class Ledger : public QObject
{
    Q_OBJECT

public:
    /// What people must know before they rely on a booking here, or empty.
    virtual QString caveat() const = 0;

    /// Who the caller is, the GPUs, and the bookings that overlap `period`.
    virtual Reply<Calendar> read(const Interval &period) = 0;
    /// Also one that was cancelled or has ended.
    virtual Reply<Booking> find(const QString &id) = 0;

    /// With no user, the booking is the caller's.
    virtual Reply<Booking> book(const Booking &wanted) = 0;
    /// These take a booking as it was read: its revision must still be the latest. Its holder never changes.
    virtual Reply<Booking> change(const Booking &changed) = 0;
    virtual Reply<Booking> release(const Booking &booking) = 0;
    virtual Reply<Booking> cancel(const Booking &booking) = 0;

    /// Brings a host's GPU records in line with the cards that it reports.
    virtual Reply<> noteCards(const QString &host, const QList<Gpu> &cards) = 0;

signals:
    /// Something that read() returns is different now, by anybody's hand.
    void changed();
};

} // namespace gpudesk
