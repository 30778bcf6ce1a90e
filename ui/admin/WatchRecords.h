#pragma once

#include "core/oversight/Oversight.h"

namespace gpudesk {

/// Whom, where and when the screen is about. What is empty does not narrow it down.
struct WatchFilter
{
    QString user{};
    QString host{};
    QDate firstMonth{};
    QDate lastMonth{};

    Interval period(const QTimeZone &zone) const;

    bool operator==(const WatchFilter &) const = default;
};

/// What the watch has recorded within a filter, as it was last read.
struct WatchRecords
{
    QList<Incident> incidents{}; ///< The ongoing ones first, and then the newest.
    QList<UsageRow> usage{};
    QList<Ban> bans{}; ///< Those in force first, and then the newest. A ban has no host to be filtered by.
    bool hasOlderIncidents = false;

    static Reply<WatchRecords> read(Oversight &oversight, const WatchFilter &filter, const QTimeZone &zone,
                                    Instant now);
};

} // namespace gpudesk
