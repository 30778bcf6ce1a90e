#include "core/protocol/Bookings.h"

#include "core/base/Json.h"

#include <algorithm>

namespace gpudesk::protocol {
namespace {

// These lie above the rules' own limits, so that the rules can refuse one row of a batch, and in their words.
constexpr int longestBookingText = 4000;
constexpr int mostNamesInBooking = 2 * Booking::mostStudents;
constexpr int mostSlotsInBooking = 256;

/// For what only a server sends. The size of a message bounds it.
constexpr int asManyAsFit = std::numeric_limits<int>::max();

// In the order of their enums.
const QStringList bookingKindWords{"personal", "class", "maintenance"};
const QStringList changeActionWords{"book", "change", "release", "cancel", "restore"};
const QStringList batchPolicyWords{"all-or-nothing", "those-that-pass", "new-ones-that-pass"};
const QStringList refusalKindWords{"failed", "bad-input", "refused"};

template <typename Read>
auto readEachObject(const Fields &fields, const QString &key, int most, Read read)
{
    QList<std::invoke_result_t<Read, Fields>> items;
    for (const Fields &item : fields.objects(key, most))
        items << read(item);
    return items;
}

QJsonObject limitsToJson(const Limits &limits)
{
    const auto seconds = [](const std::optional<Seconds> &span) {
        return span ? QJsonValue(qint64(span->count())) : QJsonValue();
    };
    return {{"max_length_s", seconds(limits.maxLength)},
            {"max_ahead_s", seconds(limits.maxAhead)},
            {"min_gap_s", seconds(limits.minGap)},
            {"max_hosts", json::orNull(limits.maxHosts)},
            {"max_host_share", json::orNull(limits.maxHostShare)}};
}

Limits limitsFrom(const Fields &fields)
{
    const auto seconds = [&](const QString &key) {
        return fields.has(key) ? std::optional(Seconds(fields.bigInteger(key))) : std::nullopt;
    };
    return {seconds("max_length_s"), seconds("max_ahead_s"), seconds("min_gap_s"),
            fields.has("max_hosts") ? std::optional(fields.integer("max_hosts")) : std::nullopt,
            fields.optionalNumber("max_host_share")};
}

QJsonValue optionalBookingToJson(const std::optional<Booking> &booking)
{
    return booking ? bookingToJson(*booking) : QJsonValue();
}

std::optional<Booking> optionalBookingFrom(const Fields &fields, const QString &key)
{
    return fields.has(key) ? std::optional(bookingFrom(fields.object(key))) : std::nullopt;
}

QJsonObject verdictToJson(const Verdict &verdict)
{
    QJsonObject object{{"booking", bookingToJson(verdict.booking)},
                       {"before", optionalBookingToJson(verdict.before)},
                       {"refusal", QJsonValue()},
                       {"booked_already", verdict.wasBookedAlready},
                       {"remark", json::orNull(verdict.remark)}};
    if (const std::optional<Error> &refusal = verdict.refusal) {
        object["refusal"] = QJsonObject{{"code", refusal->code},
                                        {"kind", refusalKindWords[static_cast<int>(refusal->kind)]},
                                        {"message", refusal->message}};
    }
    return object;
}

Verdict verdictFrom(const Fields &fields)
{
    Verdict verdict{.booking = bookingFrom(fields.object("booking")),
                    .before = optionalBookingFrom(fields, "before"),
                    .wasBookedAlready = fields.flag("booked_already"),
                    .remark = fields.optionalText("remark", asManyAsFit)};
    if (fields.has("refusal")) {
        const Fields refusal = fields.object("refusal");
        verdict.refusal = Error{refusal.text("code"), refusal.text("message", asManyAsFit),
                                static_cast<Error::Kind>(refusal.choice("kind", refusalKindWords))};
    }
    return verdict;
}

} // namespace

QJsonObject periodToJson(const Interval &period)
{
    constexpr Instant last = std::chrono::sys_days(std::chrono::December / 31 / 9999);
    const auto cut = [last](Instant instant) { return toJson(std::clamp(instant, Instant(), last)); };
    return {{"start", cut(period.start)}, {"end", period.end == Instant::max() ? QJsonValue() : cut(period.end)}};
}

QJsonObject personToJson(const Person &person)
{
    QJsonObject object{{"name", person.name},
                       {"groups", QJsonArray::fromStringList(person.groups)},
                       {"roles", QJsonArray::fromStringList(person.roles)},
                       {"limits", limitsToJson(person.limits)},
                       {"admin", person.admin},
                       {"classes", person.classes},
                       {"other_logins", QJsonArray::fromStringList(person.otherLogins)},
                       {"ban", QJsonValue()}};
    if (person.ban) {
        QJsonObject ban = periodToJson(person.ban->period);
        ban["reason"] = json::orNull(person.ban->reason);
        object["ban"] = ban;
    }
    return object;
}

Person personFrom(const Fields &fields)
{
    Person person{.name = fields.text("name"),
                  .groups = fields.texts("groups", asManyAsFit),
                  .roles = fields.texts("roles", asManyAsFit, asManyAsFit),
                  .limits = limitsFrom(fields.object("limits")),
                  .admin = fields.flag("admin"),
                  .classes = fields.flag("classes"),
                  .otherLogins = fields.texts("other_logins", asManyAsFit)};
    if (fields.has("ban")) {
        const Fields ban = fields.object("ban");
        person.ban = Ban{person.name, ban.optionalText("reason", Ban::longestReason), ban.openInterval()};
    }
    return person;
}

/// A calendar has thousands, so what is empty is left out.
QJsonObject bookingToJson(const Booking &booking)
{
    QJsonObject object = periodToJson(booking.interval);
    object["revision"] = booking.revision;
    object["slots"] = json::array(booking.gpuSlots, std::identity());
    object["kind"] = kindCode(booking.kind);
    if (booking.cancelled)
        object["cancelled"] = true;
    for (const auto &[key, text] : {std::pair("id", booking.id),
                                    {"user", booking.user},
                                    {"host", booking.host},
                                    {"title", booking.title},
                                    {"series", booking.series},
                                    {"student_group", booking.studentGroup}}) {
        if (!text.isEmpty())
            object[key] = text;
    }
    for (const auto &[key, names] : {std::pair("co_holders", booking.coHolders), {"students", booking.students}}) {
        if (!names.isEmpty())
            object[key] = QJsonArray::fromStringList(names);
    }
    return object;
}

Booking bookingFrom(const Fields &fields)
{
    constexpr int highestRevision = std::numeric_limits<int>::max() - 1; // It is counted on.
    const int kind = fields.has("kind") ? fields.choice("kind", bookingKindWords) : 0;
    return {.id = fields.optionalText("id"),
            .revision = fields.has("revision") ? fields.integer("revision", 0, highestRevision) : 0,
            .user = fields.optionalText("user"),
            .host = fields.optionalText("host"),
            .gpuSlots = fields.integers("slots", mostSlotsInBooking),
            .interval = {fields.instant("start"), fields.instant("end")},
            .title = fields.optionalText("title", longestBookingText),
            .cancelled = fields.flag("cancelled"),
            .kind = static_cast<Booking::Kind>(kind),
            .series = fields.optionalText("series"),
            .coHolders = fields.texts("co_holders", mostNamesInBooking),
            .students = fields.texts("students", mostNamesInBooking),
            .studentGroup = fields.optionalText("student_group")};
}

QJsonObject editionToJson(const Edition &edition)
{
    return {{"epoch", edition.epoch}, {"number", edition.number}};
}

Edition editionFrom(const Fields &fields)
{
    return {fields.text("epoch"), fields.bigInteger("number")};
}

QJsonObject newsToJson(const News &news)
{
    return {{"bookings", json::array(news.bookings, bookingToJson)},
            {"holders", json::array(news.holders, personToJson)}};
}

News newsFrom(const Fields &fields)
{
    News news{readEachObject(fields, "bookings", asManyAsFit, bookingFrom)};
    for (const Person &holder : readEachObject(fields, "holders", asManyAsFit, personFrom))
        news.holders.insert(holder.name, holder);
    return news;
}

QJsonArray gpusToJson(const GpuTable &gpus)
{
    QJsonArray cards;
    for (const QString &host : gpus.hosts()) {
        for (const GpuRecord &card : gpus.of(host)) {
            cards << QJsonObject{{"host", host},
                                 {"slot", card.slot},
                                 {"index", card.index},
                                 {"name", card.name},
                                 {"uuid", card.uuid},
                                 {"bus_id", card.busId},
                                 {"memory_mib", json::orNull(card.memoryMib)},
                                 {"seen", card.seen},
                                 {"missing", card.missing}};
        }
    }
    return cards;
}

GpuTable gpusFrom(const Fields &fields)
{
    GpuTable table;
    for (const Fields &card : fields.objects("gpus", asManyAsFit)) {
        const QString host = card.text("host");
        const GpuRecord record{card.integer("slot"),
                               card.integer("index"),
                               card.text("name", asManyAsFit),
                               card.text("uuid", asManyAsFit),
                               card.text("bus_id", asManyAsFit),
                               card.optionalNumber("memory_mib"),
                               card.flag("seen"),
                               card.flag("missing")};
        table.set(host, table.of(host) << record);
    }
    return table;
}

QJsonObject batchToJson(const Batch &batch)
{
    const auto changeToJson = [](const Change &change) {
        return QJsonObject{{"action", actionCode(change.action)}, {"booking", bookingToJson(change.booking)}};
    };
    return {{"changes", json::array(batch.changes, changeToJson)},
            {"policy", batchPolicyWords[static_cast<int>(batch.policy)]},
            {"dry_run", batch.isDryRun}};
}

Batch batchFrom(const Fields &fields)
{
    const auto changeFrom = [](const Fields &change) {
        return Change{static_cast<Change::Action>(change.choice("action", changeActionWords)),
                      bookingFrom(change.object("booking"))};
    };
    return {readEachObject(fields, "changes", Batch::mostChanges, changeFrom),
            static_cast<Batch::Policy>(fields.has("policy") ? fields.choice("policy", batchPolicyWords) : 0),
            fields.flag("dry_run")};
}

QJsonObject outcomeToJson(const BatchOutcome &outcome)
{
    return {{"verdicts", json::array(outcome.verdicts, verdictToJson)}, {"written", outcome.isWritten}};
}

BatchOutcome outcomeFrom(const Fields &fields)
{
    return {readEachObject(fields, "verdicts", Batch::mostChanges, verdictFrom), fields.flag("written")};
}

QJsonObject logQueryToJson(const LogQuery &query)
{
    QJsonObject object = periodToJson(query.period);
    object["booking"] = query.bookingId;
    object["user"] = query.user;
    object["host"] = query.host;
    object["limit"] = std::min(query.limit, mostLogEntries);
    return object;
}

LogQuery logQueryFrom(const Fields &fields)
{
    return {fields.optionalText("booking"),
            fields.optionalText("user"),
            fields.optionalText("host"),
            {fields.optionalInstant("start").value_or(Instant::min()),
             fields.optionalInstant("end").value_or(Instant::max())},
            fields.has("limit") ? fields.integer("limit", 0, mostLogEntries) : LogQuery().limit};
}

QJsonObject logToJson(const QList<LogEntry> &entries)
{
    const auto entryToJson = [](const LogEntry &entry) {
        return QJsonObject{{"at", toJson(entry.at)},
                           {"actor", entry.actor},
                           {"action", actionCode(entry.action)},
                           {"before", optionalBookingToJson(entry.before)},
                           {"after", bookingToJson(entry.after)}};
    };
    return {{"entries", json::array(entries, entryToJson)}};
}

QList<LogEntry> logFrom(const Fields &fields)
{
    return readEachObject(fields, "entries", asManyAsFit, [](const Fields &entry) {
        return LogEntry{entry.instant("at"), entry.text("actor"),
                        static_cast<Change::Action>(entry.choice("action", changeActionWords)),
                        optionalBookingFrom(entry, "before"), bookingFrom(entry.object("after"))};
    });
}

} // namespace gpudesk::protocol
