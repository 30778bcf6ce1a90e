#pragma once

#include "core/exchange/BookingFile.h"
#include "core/exchange/IcalZones.h"

namespace gpudesk {

/// A date, or a time, as an event gives it.
struct EventTime
{
    WallClock wallClock{};
    IcalZone zone{QTimeZone::utc()}; ///< Where it names none: that of its event, or else the lab's.
    bool isDate = false;
    bool isUtc = false;

    Instant instant() const { return zone.instantOf(wallClock); }
    EventTime at(WallClock other) const;
    /// The day that it stands for in an all-day series.
    std::chrono::local_days day() const;
};

/// Days follow the clock across a change of summer time, and hours do not.
struct EventLength
{
    std::chrono::days days{};
    Seconds exact{};

    Interval from(const EventTime &start) const;
};

struct EventOccurrence
{
    EventTime start{};
    EventLength length{};

    Interval interval() const { return length.from(start); }
};

/// A VEVENT as a value. What could not be read is in the refusal of its `row`.
struct IcalEvent
{
    ImportRow row{}; ///< All that its occurrences share, with the times of the first.
    QString uid{};
    int sequence = 0;
    bool isCancelled = false;
    EventOccurrence first{};
    icalproperty *rule = nullptr;
    QList<EventOccurrence> additions{};
    QList<EventTime> exceptions{};
    std::optional<EventTime> replaces{}; ///< The occurrence of a series that it moves, changes or cancels.
    bool replacesLaterOnes = false;

    /// The block must outlive the event.
    static IcalEvent read(const IcalBlock &block, IcalZones &zones, const QTimeZone &labZone);
};

} // namespace gpudesk
