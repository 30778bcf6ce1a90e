#include "core/exchange/IcalSeries.h"

#include "core/exchange/RepeatRule.h"

#include <algorithm>
#include <map>
#include <set>

namespace gpudesk {
namespace {

/// The last start that the rule's UNTIL allows.
Instant lastStartOf(const icalrecurrencetype &rule, const EventTime &start)
{
    const std::optional<WallClock> wallClock = wallClockOf(rule.until);
    if (!wallClock)
        return Instant::max();
    const bool isUtc = icaltime_is_utc(rule.until);
    const EventTime until{*wallClock, isUtc ? IcalZone() : start.zone, rule.until.is_date != 0, isUtc};
    return start.isDate || until.isDate ? start.zone.instantOf(until.day() + 24h) - 1s : until.instant();
}

/// What the clocks of `zone` show at an instant that may lie at either end of time.
WallClock boundedWallClock(const IcalZone &zone, Instant instant)
{
    constexpr Instant first = std::chrono::sys_days(std::chrono::January / 1 / 1600);
    return zone.wallClockAt(std::clamp(instant, first, Instant(endOfCalendar.time_since_epoch())));
}

Result<QList<EventOccurrence>> repeat(const EventOccurrence &first, const icalrecurrencetype &rule, Interval period)
{
    // Clocks run backwards at a change of summer time, by two hours at most.
    constexpr Seconds slack = 2h;
    const EventTime &start = first.start;
    const Instant last = std::min(lastStartOf(rule, start), period.end - 1s);
    const Seconds length = std::max(first.interval().length(), 0s);
    const Result<QList<WallClock>> times =
        repetitionsOf(rule, start.wallClock, boundedWallClock(start.zone, period.start) - length - slack,
                      boundedWallClock(start.zone, last) + slack);
    if (!times)
        return times.error();
    QList<EventOccurrence> occurrences;
    for (const WallClock time : *times) {
        if (start.zone.instantOf(time) <= last)
            occurrences.append({start.at(time), first.length});
    }
    return occurrences;
}

/// The occurrences that are taken out of a series. A date takes out all of that day.
class Omissions
{
public:
    Omissions(const QList<EventTime> &times, bool isAllDay)
    {
        for (const EventTime &time : times) {
            if (isAllDay || time.isDate)
                m_days.insert(time.day());
            else
                m_instants.insert(time.instant());
        }
    }

    bool contains(WallClock wallClock, Instant instant) const
    {
        return m_instants.contains(instant) || m_days.contains(std::chrono::floor<std::chrono::days>(wallClock));
    }

private:
    std::set<std::chrono::local_days> m_days;
    std::set<Instant> m_instants;
};

} // namespace

bool isEndless(const IcalEvent &event)
{
    if (!event.rule)
        return false;
    const icalrecurrencetype rule = icalproperty_get_rrule(event.rule);
    return rule.count == 0 && icaltime_is_null_time(rule.until);
}

Result<QList<Interval>> occurrencesOf(const IcalEvent &event, const QList<EventTime> &replaced,
                                      const ImportWindow &window, Instant horizon)
{
    QList<EventOccurrence> occurrences = event.additions;
    occurrences << event.first;
    if (event.rule) {
        const Interval period{window.period.start, isEndless(event) ? horizon : window.period.end};
        const Result<QList<EventOccurrence>> repeated = repeat(event.first, icalproperty_get_rrule(event.rule), period);
        if (!repeated)
            return repeated.error();
        occurrences << *repeated;
    }

    const Omissions omissions(event.exceptions + replaced, event.first.start.isDate);
    std::map<Instant, Interval> byStart;
    for (const EventOccurrence &occurrence : std::as_const(occurrences)) {
        const Interval interval = occurrence.interval();
        if (window.takes(interval) && !omissions.contains(occurrence.start.wallClock, interval.start))
            byStart.emplace(interval.start, interval);
    }
    QList<Interval> intervals;
    for (const auto &[start, interval] : byStart)
        intervals << interval;
    return intervals;
}

} // namespace gpudesk
