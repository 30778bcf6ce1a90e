#pragma once

#include "core/booking/BookingList.h"

namespace gpudesk {

/// Somebody who computes on a card.
struct Occupant
{
    QString name;                        ///< As the ledger knows them. Empty where the owner cannot be established.
    std::optional<QStringList> groups{}; ///< Absent where the host could not tell.
    QString login{};                     ///< On the host, as a lecturer may have listed it.

    /// Somebody whose groups are not known may well be a student.
    bool mayUse(const Booking &booking) const;
};

/// What one card was seen to do between two readings. Time that has no sighting is unobserved.
struct Sighting
{
    QString host;
    int slot = 0;
    Interval interval;
    std::optional<int> percent{}; ///< Its utilisation.
    QList<Occupant> occupants{};  ///< None if it was idle.
};

/// Whose a card is at one instant. It points into the list that it was found in.
struct Tenure
{
    const Booking *booking = nullptr;
    const Booking *maintenance = nullptr; ///< It may lie over the booking.

    static Tenure of(const BookingList &bookings, const QString &host, int slot, Instant at);

    /// The one that counts.
    const Booking *ruling() const { return maintenance ? maintenance : booking; }
    bool admits(const Occupant &occupant) const;
};

} // namespace gpudesk
