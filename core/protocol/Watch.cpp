#include "core/protocol/Watch.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"
#include "core/oversight/Oversight.h"

namespace gpudesk::protocol {
namespace {

constexpr auto monthFormat = "yyyy-MM";
constexpr int longestTraceStep = std::numeric_limits<int>::max();
constexpr int mostListedInIncident = 10'000;
constexpr int longestProgramName = 4096;

/// The protocol has no time before 1970, and nothing was watched then.
QJsonValue boundToJson(Instant bound)
{
    return toJson(std::max(bound, Instant()));
}

QJsonValue monthToJson(QDate month)
{
    return json::orNull(month.toString(monthFormat));
}

QDate readMonth(const Fields &fields, const QString &key)
{
    const QDate month = QDate::fromString(fields.optionalText(key), monthFormat);
    if (fields.has(key) && month.year() < 1970)
        fields.refuse(key, Tr::tr("a month such as 2027-01"));
    return month;
}

} // namespace

QJsonObject toJson(const IncidentQuery &query)
{
    return {{"user", json::orNull(query.user)},
            {"host", json::orNull(query.host)},
            {"start", boundToJson(query.period.start)},
            {"end", boundToJson(query.period.end)},
            {"only_open", query.onlyOpen},
            {"limit", query.limit}};
}

IncidentQuery readIncidentQuery(const Fields &fields)
{
    const IncidentQuery usual;
    return {.user = fields.optionalText("user"),
            .host = fields.optionalText("host"),
            .period = {fields.optionalInstant("start").value_or(usual.period.start),
                       fields.optionalInstant("end").value_or(usual.period.end)},
            .onlyOpen = fields.flag("only_open"),
            .limit = fields.has("limit") ? fields.integer("limit", 0, mostIncidents) : usual.limit};
}

QJsonObject toJson(const UsageQuery &query)
{
    return {{"user", json::orNull(query.user)},
            {"host", json::orNull(query.host)},
            {"first_month", monthToJson(query.firstMonth)},
            {"last_month", monthToJson(query.lastMonth)}};
}

UsageQuery readUsageQuery(const Fields &fields)
{
    return {fields.optionalText("user"), fields.optionalText("host"), readMonth(fields, "first_month"),
            readMonth(fields, "last_month")};
}

QJsonObject toJson(const TraceQuery &query)
{
    return {{"start", boundToJson(query.period.start)},
            {"end", boundToJson(query.period.end)},
            {"step_s", static_cast<int>(std::clamp<Seconds>(query.step, 1s, Seconds(longestTraceStep)).count())}};
}

TraceQuery readTraceQuery(const Fields &fields)
{
    return {fields.openInterval(), Seconds(fields.integer("step_s", 1, longestTraceStep))};
}

QJsonObject toJson(const UsageRow &row)
{
    return {{"user", json::orNull(row.user)}, {"host", row.host},       {"month", monthToJson(row.month)},
            {"booked_hours", row.booked},     {"used_hours", row.used}, {"unobserved_hours", row.unobserved},
            {"unbooked_hours", row.unbooked}};
}

UsageRow readUsageRow(const Fields &fields)
{
    return {fields.optionalText("user"),    fields.text("host"),         readMonth(fields, "month"),
            fields.number("booked_hours"),  fields.number("used_hours"), fields.number("unobserved_hours"),
            fields.number("unbooked_hours")};
}

QJsonObject toJson(const UseTrace &trace)
{
    return {{"host", trace.host},
            {"slot", trace.slot},
            {"start", toJson(trace.start)},
            {"step_s", static_cast<qint64>(trace.step.count())},
            {"percent", json::array(trace.percent, [](qint8 percent) { return QJsonValue(percent); })}};
}

UseTrace readUseTrace(const Fields &fields)
{
    UseTrace trace{fields.text("host"),
                   fields.integer("slot"),
                   fields.instant("start"),
                   Seconds(fields.integer("step_s", 1, longestTraceStep)),
                   {}};
    for (const int percent : fields.integers("percent", Oversight::mostSteps, UseTrace::unobserved, 100))
        trace.percent << static_cast<qint8>(percent);
    return trace;
}

Incident readIncident(const Fields &fields)
{
    const std::optional<Incident::Kind> kind = incidentKindFromCode(fields.text("kind"));
    if (!kind)
        fields.refuse("kind", Tr::tr("a kind of incident"));
    return {.id = fields.bigInteger("id"),
            .kind = kind.value_or(Incident::Kind::Unattributed),
            .host = fields.text("host"),
            .gpus = fields.integers("gpus", mostListedInIncident),
            .user = fields.optionalText("user"),
            .holder = fields.optionalText("holder"),
            .bookingId = fields.optionalText("booking"),
            .programs = fields.texts("programs", mostListedInIncident, longestProgramName),
            .seen = {fields.instant("first_seen"), fields.instant("last_seen")},
            .isOver = fields.flag("over"),
            .wasReleased = fields.flag("released")};
}

Ban readRecordedBan(const Fields &fields)
{
    return {fields.text("user"),
            fields.optionalText("reason", Ban::longestReason),
            {fields.instant("start"), fields.instant("end")},
            fields.optionalText("imposed_by"),
            fields.optionalText("lifted_by")};
}

} // namespace gpudesk::protocol
