#pragma once

#include "core/booking/GpuTable.h"

namespace gpudesk {

/// One or more GPUs of one host, held by one person over an interval.
struct Booking
{
    static constexpr int longestTitle = 200;

    QString id;       ///< Opaque. Empty until a ledger has accepted the booking.
    int revision = 0; ///< Grows with every change, so that a change based on an older one can be refused.
    QString user;
    QString host;
    QList<int> gpuSlots; ///< Ascending.
    Interval interval;
    QString title;
    bool cancelled = false;

    bool holds(const QString &hostName, int slot) const { return host == hostName && gpuSlots.contains(slot); }
    /// "sanna, GPUs 0–1, Mon 11 Jan 10:00 – 12:00"
    QString describe(const GpuTable &gpus, const QTimeZone &zone) const;
    QJsonObject toJson(const GpuTable &gpus) const;

    bool operator==(const Booking &) const = default;
};

} // namespace gpudesk
