#pragma once

#include "core/base/Time.h"

#include <QHash>

namespace gpudesk {

/// Leave to book a card between two dates.
struct Permit
{
    /// They come back every week, in UTC.
    struct Hours
    {
        std::chrono::weekday day;
        Seconds from;  ///< Since that day's midnight.
        Seconds until; ///< Likewise, so overnight it is more than a day.

        bool operator==(const Hours &) const = default;
    };

    Interval period;
    QList<Hours> hours{}; ///< With none, it holds around the clock.

    bool operator==(const Permit &) const = default;
};

/// When a person may book which card, at a ledger that allows nothing without a permit. Permits add up.
class Permits
{
public:
    /// The ledger has this card, whether or not the person may ever book it.
    void grant(const QString &host, int slot, const QList<Permit> &permits) { m_permits[host][slot] << permits; }

    bool knows(const QString &host) const { return m_permits.contains(host); }
    /// The parts of `period` that no permit covers, in order. The work grows with its length.
    QList<Interval> barred(const QString &host, int slot, const Interval &period) const;

    bool operator==(const Permits &) const = default;

private:
    QHash<QString, QHash<int, QList<Permit>>> m_permits;
};

/// What `covered`, in any order, leaves of `period`.
QList<Interval> gapsBetween(QList<Interval> covered, const Interval &period);

} // namespace gpudesk
