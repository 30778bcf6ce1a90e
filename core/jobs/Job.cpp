#include "core/jobs/Job.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>
#include <QUuid>

namespace gpudesk {
namespace {

const QStringList jobStateCodes{"waiting", "running", "finished", "failed", "stopped", "lost"};

QJsonValue timeToJson(std::optional<Instant> instant)
{
    return instant ? formatIso(*instant) : QJsonValue();
}

std::optional<Instant> timeFromJson(const QJsonValue &value)
{
    const QDateTime time = QDateTime::fromString(value.toString(), Qt::ISODate);
    return time.isValid() ? std::optional(toInstant(time)) : std::nullopt;
}

QJsonObject claimToJson(const GpuClaim &claim)
{
    QJsonObject variables;
    for (auto variable = claim.variables.begin(); variable != claim.variables.end(); ++variable)
        variables[variable.key()] = variable.value();
    return {{"start", formatIso(claim.interval.start)},
            {"end", formatIso(claim.interval.end)},
            {"slots", json::array(claim.gpuSlots, std::identity())},
            {"variables", variables}};
}

std::optional<GpuClaim> claimFromJson(const QJsonObject &object)
{
    const std::optional<Instant> start = timeFromJson(object["start"]);
    const std::optional<Instant> end = timeFromJson(object["end"]);
    if (!start || !end)
        return std::nullopt;
    GpuClaim claim{{*start, *end}};
    for (const auto &slot : object["slots"].toArray())
        claim.gpuSlots << slot.toInt();
    const QJsonObject variables = object["variables"].toObject();
    for (const QString &name : variables.keys())
        claim.variables[name] = variables[name].toString();
    return claim;
}

} // namespace

QString jobStateCode(JobState state)
{
    return jobStateCodes[int(state)];
}

QString jobStateWord(JobState state)
{
    return QStringList{Tr::tr("Waiting"), Tr::tr("Running"), Tr::tr("Finished"),
                       Tr::tr("Failed"),  Tr::tr("Stopped"), Tr::tr("Lost")}[int(state)];
}

Job Job::from(const JobRequest &request, Instant now)
{
    constexpr int randomDigits = 12;
    const QString key = toDateTime(now, QTimeZone::utc()).toString("yyyyMMdd-")
                        + QUuid::createUuid().toString(QUuid::Id128).right(randomDigits);
    return {.key = key, .request = request, .submitted = now};
}

QString Job::describeState() const
{
    if (status.state == JobState::Running && request.kind == JobRequest::Kind::Reservation)
        return Tr::tr("Granted");
    if (status.state == JobState::Failed && status.exitStatus)
        return Tr::tr("Failed (exit status %1)").arg(*status.exitStatus);
    return jobStateWord(status.state);
}

QString Job::explain(const QTimeZone &zone, Instant now) const
{
    if (status.state == JobState::Waiting && claim && claim->interval.start > now)
        return Tr::tr("Starts with its booking, %1.").arg(formatInstant(claim->interval.start, zone));
    return joinDotted(
        {status.nodes.isEmpty() ? QString() : Tr::tr("On %1").arg(status.nodes.join(", ")), status.reason});
}

QJsonObject Job::toJson() const
{
    QJsonObject object = request.toJson();
    object["id"] = id;
    object["key"] = key;
    object["submitted"] = formatIso(submitted);
    object["claim"] = claim ? claimToJson(*claim) : QJsonValue();
    object["scheduler_id"] = json::orNull(schedulerId);
    object["state"] = jobStateCode(status.state);
    object["reason"] = json::orNull(status.reason);
    object["nodes"] = QJsonArray::fromStringList(status.nodes);
    object["exit_status"] = json::orNull(status.exitStatus);
    object["started"] = timeToJson(status.started);
    object["ended"] = timeToJson(status.ended);
    return object;
}

std::optional<Job> Job::fromJson(const QJsonObject &object)
{
    static const QRegularExpression keyForm(R"(\A[0-9a-f-]+\z)");
    const qsizetype state = jobStateCodes.indexOf(object["state"].toString());
    const std::optional<Instant> submitted = timeFromJson(object["submitted"]);
    if (state < 0 || !submitted || !object["key"].toString().contains(keyForm))
        return std::nullopt;
    const QJsonValue exitStatus = object["exit_status"];
    return Job{.id = object["id"].toString(),
               .key = object["key"].toString(),
               .request = JobRequest::fromJson(object),
               .submitted = *submitted,
               .claim = claimFromJson(object["claim"].toObject()),
               .schedulerId = object["scheduler_id"].toString(),
               .status = {JobState(state), object["reason"].toString(), object["nodes"].toVariant().toStringList(),
                          exitStatus.isDouble() ? std::optional(exitStatus.toInt()) : std::nullopt,
                          timeFromJson(object["started"]), timeFromJson(object["ended"])}};
}

} // namespace gpudesk
