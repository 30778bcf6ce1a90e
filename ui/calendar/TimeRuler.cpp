#include "ui/calendar/TimeRuler.h"

#include "core/base/Tr.h"

#include <QLocale>

namespace gpudesk {
namespace {

/// What "Wed 30" and "00:00" need, with their margins.
constexpr double dayLabelWidth = 58;
constexpr double hourLabelWidth = 52;

QList<TimeRuler::Division> monthsOf(const TimeScale &scale)
{
    QList<TimeRuler::Division> months;
    const QDate firstDay = scale.dayOf(scale.period.start);
    for (QDate month = firstDay.addDays(1 - firstDay.day());; month = month.addMonths(1)) {
        // Not "MMMM", which is the form that follows a day: "stycznia" for "styczeń".
        const QString title = QLocale().standaloneMonthName(month.month()) + month.toString(" yyyy");
        months.append({scale.days(month, month.daysInMonth()), title});
        if (months.last().span.end >= scale.period.end)
            return months;
    }
}

QList<TimeRuler::Division> daysOf(const TimeScale &scale, Instant now, const QString &format)
{
    const QLocale locale;
    const QList<Qt::DayOfWeek> weekdays = locale.weekdays();
    QList<TimeRuler::Division> days;
    for (QDate day = scale.dayOf(scale.period.start);; day = day.addDays(1)) {
        const Interval span = scale.days(day, 1);
        days.append({span, locale.toString(day, format), span.contains(now), !weekdays.contains(day.dayOfWeek())});
        if (span.end >= scale.period.end)
            return days;
    }
}

/// The first hour after a clock change names its zone, which tells the two of a repeated hour apart.
QList<TimeRuler::Division> hoursOf(const TimeScale &scale, Seconds step)
{
    QList<TimeRuler::Division> hours;
    Instant start = scale.snap(scale.period.start - step / 2, step);
    int offset = toDateTime(start, scale.zone).offsetFromUtc();
    while (start < scale.period.end) {
        const QDateTime clocks = toDateTime(start, scale.zone);
        const bool followsChange = std::exchange(offset, clocks.offsetFromUtc()) != clocks.offsetFromUtc();
        const Instant end = std::max(scale.snap(start + step, step), start + step / 2);
        hours.append({{start, end}, clocks.toString(followsChange ? "HH:mm t" : "HH:mm")});
        start = end;
    }
    return hours;
}

} // namespace

TimeRuler TimeRuler::of(const TimeScale &scale, Instant now)
{
    // Noon and midnight alone say less than the days do.
    if (const Seconds step = scale.stepOfAtLeast(hourLabelWidth); step < 12h)
        return {daysOf(scale, now, Tr::tr("dddd d MMMM")), hoursOf(scale, step)};
    return {monthsOf(scale), daysOf(scale, now, scale.widthOf(24h) >= dayLabelWidth ? "ddd d" : "d")};
}

} // namespace gpudesk
