#include "core/tensorhive/Row.h"

#include <algorithm>

namespace gpudesk::hive {

std::optional<Row> Row::fromJson(const QJsonValue &entry)
{
    const std::optional<Instant> start = readTime(entry["start"]);
    const std::optional<Instant> end = readTime(entry["end"]);
    if (!start || !end || !entry["id"].isDouble())
        return std::nullopt;
    return Row{.id = entry["id"].toInt(),
               .userId = entry["userId"].toInt(),
               .user = entry["userName"].toString(),
               .card = entry["resourceId"].toString(),
               .interval = {*start, *end},
               .title = entry["title"].toString(),
               .description = entry["description"].toString(),
               .isCancelled = entry["isCancelled"].toBool()};
}

QJsonObject Row::toJson() const
{
    return {{"userId", userId},
            {"resourceId", card},
            {"start", writeTime(interval.start)},
            {"end", writeTime(interval.end)},
            {"title", title},
            {"description", description}};
}

QJsonObject Row::changesFrom(const Row &before) const
{
    QJsonObject changes = toJson();
    const QJsonObject earlier = before.toJson();
    for (auto field = earlier.begin(); field != earlier.end(); ++field) {
        if (changes.value(field.key()) == field.value())
            changes.remove(field.key());
    }
    return changes;
}

std::optional<Instant> readTime(const QJsonValue &text)
{
    QDateTime time = QDateTime::fromString(text.toString(), Qt::ISODate);
    if (time.timeSpec() == Qt::LocalTime)
        time.setTimeSpec(Qt::UTC);
    return time.isValid() ? std::optional(toInstant(time)) : std::nullopt;
}

QString writeTime(Instant instant)
{
    constexpr Instant latest = std::chrono::sys_days(std::chrono::December / 31 / 9999);
    return formatIso(std::clamp(instant, Instant(), latest)).replace('Z', ".000Z");
}

} // namespace gpudesk::hive
