#pragma once

#include "core/base/Time.h"

#include <QDate>

namespace gpudesk {

/// How busy one card was, step by step.
struct UseTrace
{
    static constexpr int unobserved = -1; ///< Its host was not seen, which is never the same as idle.

    QString host;
    int slot = 0;
    Instant start;
    Seconds step{};
    QList<qint8> percent; ///< Mean utilisation, or `unobserved`.

    bool operator==(const UseTrace &) const = default;
};

/// What one person booked and used on one host in one month of the lab's calendar, in GPU-hours that have elapsed.
struct UsageRow
{
    QString user; ///< Empty for work whose owner cannot be established.
    QString host;
    QDate month; ///< Its first day.
    double booked = 0;
    double used = 0;       ///< Of those booked: the card was seen at work.
    double unobserved = 0; ///< Of those booked: the host was not seen.
    double unbooked = 0;   ///< Their work outside bookings that are for them.

    double idle() const { return booked - used - unobserved; }

    bool operator==(const UsageRow &) const = default;
};

/// Which rows are wanted. What is empty does not narrow them down.
struct UsageQuery
{
    QString user{};
    QString host{};
    QDate firstMonth{};
    QDate lastMonth{};
};

} // namespace gpudesk
