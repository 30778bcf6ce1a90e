#include "core/client/CalendarCopy.h"

#include "core/base/Files.h"

#include <QJsonDocument>

#include <algorithm>

namespace gpudesk {
namespace {

constexpr int keptCalendarFormat = 1;

QJsonObject keptCalendarAt(const QString &path)
{
    constexpr int limitMib = 64;
    const Result<QByteArray> contents = readFile(path, limitMib);
    return contents ? QJsonDocument::fromJson(*contents).object() : QJsonObject();
}

Person withoutSpentBan(Person person, Instant now)
{
    if (person.ban && person.ban->period.end <= now)
        person.ban.reset();
    return person;
}

} // namespace

Result<CalendarCopy> CalendarCopy::from(const QJsonObject &answer, Instant now)
{
    const protocol::Fields fields(answer);
    CalendarCopy copy;
    copy.edition = protocol::editionFrom(fields);
    copy.confirmedAt = now;
    copy.start = fields.instant("start");
    copy.caller = protocol::personFrom(fields.object("caller"));
    copy.gpus = protocol::gpusFrom(fields);
    copy.take(protocol::newsFrom(fields));
    return fields.result(copy);
}

std::optional<CalendarCopy> CalendarCopy::load(const QString &path)
{
    const QJsonObject kept = keptCalendarAt(path);
    const std::optional<Instant> confirmed = protocol::Fields(kept).optionalInstant("confirmed_at");
    if (kept["format"] != keptCalendarFormat || !confirmed)
        return {};
    const Result<CalendarCopy> copy = from(kept, *confirmed);
    return copy ? std::optional(*copy) : std::nullopt;
}

Result<> CalendarCopy::save(const QString &path) const
{
    if (keptCalendarAt(path).value("format").toInt() > keptCalendarFormat)
        return Done();
    QJsonObject kept = protocol::newsToJson({bookings.values(), holders});
    kept["format"] = keptCalendarFormat;
    kept["epoch"] = edition.epoch;
    kept["number"] = edition.number;
    kept["confirmed_at"] = protocol::toJson(confirmedAt);
    kept["start"] = protocol::toJson(start);
    kept["caller"] = protocol::personToJson(caller);
    kept["gpus"] = protocol::gpusToJson(gpus);
    const Result<> folder = makeFolderFor(path);
    return folder ? writeFile(path, QJsonDocument(kept).toJson(QJsonDocument::Compact)) : folder;
}

bool CalendarCopy::take(const protocol::News &news)
{
    bool isNew = false;
    for (const Booking &booking : news.bookings) {
        if (bookings.value(booking.id).revision < booking.revision) {
            bookings.insert(booking.id, booking);
            isNew = true;
        }
    }
    for (const Person &holder : news.holders) {
        isNew = isNew || (holder.name != caller.name && !holders.contains(holder.name));
        holders.insert(holder.name, holder);
    }
    return isNew;
}

std::optional<Interval> CalendarCopy::lacks(const Interval &period) const
{
    const Interval past{period.start, std::min(period.end, start)};
    const auto covers = [&](const Interval &known) { return known.start <= past.start && past.end <= known.end; };
    if (past.start >= start || past.end < past.start || std::ranges::any_of(pastPeriods, covers))
        return {};
    return past;
}

Calendar CalendarCopy::during(const Interval &period, Instant now) const
{
    Calendar calendar{withoutSpentBan(caller, now), {}, gpus, {}};
    for (const Person &holder : holders)
        calendar.holders.insert(holder.name, withoutSpentBan(holder, now));
    calendar.holders.insert(caller.name, calendar.caller);

    QList<Booking> found;
    std::ranges::copy_if(bookings, std::back_inserter(found), [&](const Booking &booking) {
        return !booking.cancelled && booking.interval.end > period.start && booking.interval.start < period.end;
    });
    std::ranges::sort(found, {},
                      [](const Booking &each) { return std::tuple(each.interval.start, each.id.size(), each.id); });
    calendar.bookings = found;
    return calendar;
}

} // namespace gpudesk
