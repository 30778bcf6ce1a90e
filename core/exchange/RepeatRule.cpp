#include "core/exchange/RepeatRule.h"

#include "core/base/Tr.h"
#include "core/exchange/BookingFile.h"

#include <algorithm>
#include <span>

namespace gpudesk {
namespace {

/// Every hour for twenty years. libical takes half a second over as many.
constexpr int mostRuleSteps = 200'000;
/// libical tries each time of each day, in one call that cannot be interrupted.
constexpr std::size_t mostTimesADay = 24;
/// A rule with no match in this long has none at all, for our purposes: 29 February comes at least as often.
constexpr Seconds longestWaitForMatch = std::chrono::years(9);

std::span<short> valuesIn(std::span<short> part)
{
    return {part.begin(), std::ranges::find(part, ICAL_RECURRENCE_ARRAY_MAX)};
}

std::size_t timesADay(icalrecurrencetype &rule)
{
    const auto count = [](std::span<short> part) { return std::max<std::size_t>(1, valuesIn(part).size()); };
    return count(rule.by_hour) * count(rule.by_minute) * count(rule.by_second);
}

/// The combinations left out here give wrong times in libical 3.0, or take it minutes. No calendar program offers them.
bool canFollow(icalrecurrencetype &rule, WallClock start)
{
    const auto has = [](std::span<short> part) { return !valuesIn(part).empty(); };
    if (rule.rscale || has(rule.by_week_no) || timesADay(rule) > (has(rule.by_set_pos) ? 1 : mostTimesADay))
        return false;
    if (rule.freq == ICAL_YEARLY_RECURRENCE)
        return true;
    if (start < WallClock()) // Only birthdays and the rules of time zones start before 1970.
        return false;
    if (rule.freq == ICAL_MONTHLY_RECURRENCE)
        return true;
    if (has(rule.by_set_pos) || std::ranges::any_of(valuesIn(rule.by_month_day), [](short day) { return day < 0; }))
        return false;
    return rule.freq >= ICAL_DAILY_RECURRENCE
           || !(has(rule.by_second) || has(rule.by_minute) || has(rule.by_hour) || has(rule.by_day)
                || has(rule.by_month_day) || has(rule.by_year_day) || has(rule.by_month));
}

} // namespace

Result<QList<WallClock>> repetitionsOf(icalrecurrencetype rule, WallClock start, WallClock earliest, WallClock latest)
{
    const QString text = QString::fromUtf8(icalrecurrencetype_as_string(&rule));
    if (!canFollow(rule, start))
        return Error::badFile(Tr::tr("gpudesk cannot follow its rule %1. List its dates instead.").arg(text));

    for (const std::span<short> part : {valuesIn(rule.by_hour), valuesIn(rule.by_minute), valuesIn(rule.by_second)})
        std::ranges::sort(part); // libical goes through them as they are written.
    latest = std::min(latest, endOfCalendar);
    const int count = std::exchange(rule.count, 0);
    rule.until = toIcalTime(std::max(latest, start + longestWaitForMatch));
    const std::unique_ptr<icalrecur_iterator, IcalDeleter<icalrecur_iterator_free>> iterator(
        icalrecur_iterator_new(rule, toIcalTime(start)));
    const auto next = [&] { return iterator ? wallClockOf(icalrecur_iterator_next(iterator.get())) : std::nullopt; };

    std::optional<WallClock> time = next();
    if (!time)
        return Error::badFile(Tr::tr("Its rule %1 never matches a date.").arg(text));
    QList<WallClock> times;
    for (int steps = 1; time && *time <= latest && steps != count; time = next()) {
        if (*time == start)
            continue;
        if (*time >= earliest)
            times << *time;
        if (++steps > mostRuleSteps || times.size() > BookingFile::mostRows) {
            return Error::badFile(Tr::tr("Its rule %1 repeats it over %L2 times, the most that one import takes.")
                                      .arg(text)
                                      .arg(BookingFile::mostRows));
        }
    }
    return times;
}

} // namespace gpudesk
