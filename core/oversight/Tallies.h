#pragma once

#include "core/oversight/Sighting.h"
#include "core/oversight/Usage.h"

#include <map>

namespace gpudesk {

/// Adds up GPU-seconds by month, person and host. It is pure.
class Tallies
{
public:
    struct Key
    {
        QDate month;
        QString user;
        QString host;

        bool operator<(const Key &other) const;
    };

    struct Sums
    {
        Seconds booked{};
        Seconds used{};
        Seconds idle{};
        Seconds unbooked{};
    };

    Tallies(const QTimeZone &zone, BookingList bookings);

    /// From the first of one month until the end of another, as far as the query names them.
    static Interval periodOf(const UsageQuery &query, const QTimeZone &zone);

    /// What the bookings hold of `period`. Maintenance is nobody's time, even where it lies over a booking.
    void addBooked(const Interval &period);
    void add(const Sighting &sighting);
    /// What was added up earlier.
    void add(const Key &key, const Sums &earlier);

    const std::map<Key, Sums> &sums() const { return m_sums; }
    /// Booked time that no sighting covers is unobserved.
    QList<UsageRow> rows(const UsageQuery &query) const;

private:
    /// A stretch within one month, in which a card does not change hands.
    struct Piece
    {
        QDate month;
        Seconds length;
        Tenure tenure;
    };

    QList<Piece> piecesOf(const QString &host, int slot, const Interval &interval);
    void turnTo(Instant instant);

    QTimeZone m_zone;
    BookingList m_bookings;
    QDate m_month; ///< The latest that was needed: time zones are slow to ask.
    Interval m_monthSpan{};
    std::map<Key, Sums> m_sums;
};

} // namespace gpudesk
