#include "core/booking/Permits.h"

#include <algorithm>

namespace gpudesk {
namespace {

QList<Interval> timesOf(const Permit &permit, const Interval &period)
{
    const Interval valid{std::max(permit.period.start, period.start), std::min(permit.period.end, period.end)};
    if (valid.end <= valid.start)
        return {};
    if (permit.hours.isEmpty())
        return {valid};

    QList<Interval> times;
    constexpr std::chrono::days oneDay{1};
    for (auto day = std::chrono::floor<std::chrono::days>(valid.start) - oneDay; day < valid.end; day += oneDay) {
        for (const Permit::Hours &hours : permit.hours) {
            const Interval time{std::max(valid.start, day + hours.from), std::min(valid.end, day + hours.until)};
            if (hours.day == std::chrono::weekday(day) && time.start < time.end)
                times << time;
        }
    }
    return times;
}

} // namespace

QList<Interval> Permits::barred(const QString &host, int slot, const Interval &period) const
{
    QList<Interval> covered;
    for (const Permit &permit : m_permits.value(host).value(slot))
        covered << timesOf(permit, period);
    return gapsBetween(covered, period);
}

QList<Interval> gapsBetween(QList<Interval> covered, const Interval &period)
{
    std::ranges::sort(covered, {}, &Interval::start);
    covered.append({period.end, period.end});
    QList<Interval> gaps;
    Instant reached = period.start;
    for (const Interval &interval : std::as_const(covered)) {
        if (const Instant end = std::min(interval.start, period.end); end > reached)
            gaps.append({reached, end});
        reached = std::max(reached, interval.end);
    }
    return gaps;
}

} // namespace gpudesk
