#include "core/tensorhive/Restrictions.h"

#include "core/tensorhive/Row.h"

#include <algorithm>

namespace gpudesk::hive {
namespace {

Seconds timeOfDay(const QJsonValue &text)
{
    return std::chrono::floor<Seconds>(
        std::chrono::milliseconds(QTime::fromString(text.toString(), "HH:mm").msecsSinceStartOfDay()));
}

/// An end at minute 59 means the full hour, and one before the start is on the next day.
QList<Permit::Hours> hoursOf(const QJsonValue &schedule)
{
    static const QStringList days{"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
    const Seconds from = timeOfDay(schedule["hourStart"]);
    Seconds until = timeOfDay(schedule["hourEnd"]);
    until += until < from ? 24h : 0h;
    until += until % 1h == 59min ? 1min : 0min;

    QList<Permit::Hours> hours;
    for (unsigned day = 0; day < days.size(); ++day) {
        if (schedule["scheduleDays"].toArray().contains(days[day]))
            hours.append({std::chrono::weekday(day), from, until});
    }
    return hours;
}

bool appliesTo(const QJsonValue &restriction, const QString &card)
{
    const QJsonArray resources = restriction["resources"].toArray();
    return restriction["isGlobal"].toBool()
           || std::any_of(resources.begin(), resources.end(),
                          [&card](const QJsonValue &resource) { return resource["id"] == card; });
}

} // namespace

QList<Permit> permitsFor(const QString &card, const QJsonArray &restrictions)
{
    QMap<int, Permit> byId; // The server's order changes from one answer to the next.
    for (const QJsonValue restriction : restrictions) {
        Permit permit{{readTime(restriction["startsAt"]).value_or(Instant()),
                       readTime(restriction["endsAt"]).value_or(Instant::max())}};
        const QJsonArray schedules = restriction["schedules"].toArray();
        for (const QJsonValue schedule : schedules)
            permit.hours << hoursOf(schedule);
        if (appliesTo(restriction, card) && schedules.isEmpty() == permit.hours.isEmpty())
            byId.insert(restriction["id"].toInt(), permit);
    }
    return byId.values();
}

} // namespace gpudesk::hive
