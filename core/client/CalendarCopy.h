#pragma once

#include "core/protocol/Bookings.h"

namespace gpudesk {

/// A desktop's copy of a server's ledger: the present, and those parts of the past that it has asked for.
struct CalendarCopy
{
    protocol::Edition edition;
    Instant confirmedAt; ///< When it was last known to be right.
    Instant start;       ///< It has all that ends after this.
    QList<Interval> pastPeriods;
    Person caller;
    GpuTable gpus;
    QHash<QString, Person> holders;
    QHash<QString, Booking> bookings; ///< By id. Cancelled ones stay, so that late news cannot bring them back.

    /// From the answer to `ledger.follow`.
    static Result<CalendarCopy> from(const QJsonObject &answer, Instant now);
    /// Nothing if the file is missing, damaged or of a newer format.
    static std::optional<CalendarCopy> load(const QString &path);
    /// It leaves a file of a newer format alone.
    Result<> save(const QString &path) const;

    /// Of each booking, the higher revision counts. Returns whether anything was new.
    bool take(const protocol::News &news);
    /// The part of `period` that must be read before during() is whole.
    std::optional<Interval> lacks(const Interval &period) const;
    Calendar during(const Interval &period, Instant now) const;
};

} // namespace gpudesk
