#include "core/inventory/HostSnapshot.h"

#include "core/base/Tr.h"
#include "core/inventory/JsonFields.h"

#include <algorithm>
#include <array>

namespace gpudesk {
namespace {

struct StateName
{
    HostState state;
    const char *code;
    const char *title;
};

constexpr std::array<StateName, 9> stateNames{{
    {HostState::Ok, "ok", QT_TRANSLATE_NOOP("gpudesk", "Answering")},
    {HostState::Pending, "pending", QT_TRANSLATE_NOOP("gpudesk", "Connecting…")},
    {HostState::Offline, "offline", QT_TRANSLATE_NOOP("gpudesk", "Offline")},
    {HostState::Unreachable, "unreachable", QT_TRANSLATE_NOOP("gpudesk", "Unreachable")},
    {HostState::Untrusted, "untrusted", QT_TRANSLATE_NOOP("gpudesk", "Not trusted")},
    {HostState::LoginFailed, "login-failed", QT_TRANSLATE_NOOP("gpudesk", "Login refused")},
    {HostState::Timeout, "timeout", QT_TRANSLATE_NOOP("gpudesk", "No answer")},
    {HostState::NoGpuTool, "no-gpu-tool", QT_TRANSLATE_NOOP("gpudesk", "GPU tool not found")},
    {HostState::DriverFault, "driver-fault", QT_TRANSLATE_NOOP("gpudesk", "Driver fault")},
}};

const StateName &namesOf(HostState state)
{
    return *std::ranges::find(stateNames, state, &StateName::state);
}

HostState stateFromCode(const QString &code)
{
    const auto *named = std::ranges::find_if(stateNames, [&](const StateName &name) { return code == name.code; });
    return named == stateNames.end() ? HostState::Unreachable : named->state;
}

constexpr json::Field<HostSnapshot, QString> snapshotTexts[]{
    {"name", &HostSnapshot::host},     {"problem", &HostSnapshot::problem},  {"login", &HostSnapshot::login},
    {"driver", &HostSnapshot::driver}, {"cuda", &HostSnapshot::cudaVersion},
};

constexpr json::Field<SystemReadings, Reading> systemReadings[]{
    {"processors", &SystemReadings::processors},
    {"cpu_percent", &SystemReadings::cpuPercent},
    {"load_1m", &SystemReadings::load1},
    {"load_5m", &SystemReadings::load5},
    {"load_15m", &SystemReadings::load15},
    {"memory_total_mib", &SystemReadings::memoryTotalMib},
    {"memory_used_mib", &SystemReadings::memoryUsedMib},
    {"uptime_s", &SystemReadings::uptimeSeconds},
};

QJsonObject assignmentToJson(const Assignment &assignment)
{
    return {{"cuda_visible_devices", assignment.value},
            {"gpus", assignment.gpus ? json::array(*assignment.gpus, std::identity()) : QJsonValue()}};
}

Assignment assignmentFromJson(const QJsonObject &object)
{
    Assignment assignment{object["cuda_visible_devices"].toString(), {}};
    if (object["gpus"].isArray())
        assignment.gpus.emplace();
    for (const auto &index : object["gpus"].toArray())
        assignment.gpus->append(index.toInt());
    return assignment;
}

} // namespace

QString stateCode(HostState state)
{
    return namesOf(state).code;
}

QString stateTitle(HostState state)
{
    return Tr::tr(namesOf(state).title);
}

HostSnapshot HostSnapshot::failed(const Error &error)
{
    HostSnapshot snapshot;
    snapshot.state = stateFromCode(error.code);
    snapshot.problem = error.message;
    return snapshot;
}

QJsonObject HostSnapshot::toJson() const
{
    QJsonObject readings;
    json::writeFields(readings, system, systemReadings);
    QJsonObject object{{"state", stateCode(state)},
                       {"taken_at", formatIso(takenAt)},
                       {"gpus", json::array(gpus, &Gpu::toJson)},
                       {"system", readings},
                       {"assigned", assignment ? assignmentToJson(*assignment) : QJsonValue()},
                       {"scheduler", scheduler ? scheduler->toJson() : QJsonValue()},
                       {"relayed_by", relay ? relay->source : QJsonValue()},
                       {"facts", facts ? facts->toJson() : QJsonValue()},
                       {"last_known", QJsonValue()}};
    json::writeFields(object, *this, snapshotTexts);
    if (lastKnown) {
        QJsonObject earlier = lastKnown->toJson();
        for (const char *key : {"name", "state", "problem", "facts", "last_known"})
            earlier.remove(key);
        earlier["age_s"] = qint64(std::max(takenAt - lastKnown->takenAt, 0s).count());
        object["last_known"] = earlier;
    }
    return object;
}

HostSnapshot HostSnapshot::fromJson(const QJsonObject &object)
{
    HostSnapshot snapshot;
    snapshot.state = stateFromCode(object["state"].toString());
    snapshot.takenAt = instantFromJson(object["taken_at"]);
    snapshot.gpus = json::list(object["gpus"], Gpu::fromJson);
    json::readFields(object, snapshot, snapshotTexts);
    json::readFields(object["system"].toObject(), snapshot.system, systemReadings);
    if (object["assigned"].isObject())
        snapshot.assignment = assignmentFromJson(object["assigned"].toObject());
    if (object["facts"].isObject())
        snapshot.facts = HostFacts::fromJson(object["facts"].toObject());
    return snapshot;
}

} // namespace gpudesk
