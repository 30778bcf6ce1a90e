#include "core/inventory/HostSnapshot.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"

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
    {HostState::Untrusted, "untrusted", QT_TRANSLATE_NOOP("gpudesk", "Host key not trusted")},
    {HostState::LoginFailed, "login-failed", QT_TRANSLATE_NOOP("gpudesk", "Login refused")},
    {HostState::Timeout, "timeout", QT_TRANSLATE_NOOP("gpudesk", "No answer")},
    {HostState::NoGpuTool, "no-gpu-tool", QT_TRANSLATE_NOOP("gpudesk", "nvidia-smi not found")},
    {HostState::DriverFault, "driver-fault", QT_TRANSLATE_NOOP("gpudesk", "Driver fault")},
}};

const StateName &namesOf(HostState state)
{
    return *std::ranges::find(stateNames, state, &StateName::state);
}

QJsonObject processToJson(const GpuProcess &process)
{
    return {{"pid", process.pid},
            {"user", json::orNull(process.user)},
            {"command", json::orNull(process.command)},
            {"memory_mib", json::orNull(process.memoryMib)}};
}

QJsonObject migDeviceToJson(const MigDevice &device)
{
    return {{"index", device.index},
            {"memory_total_mib", json::orNull(device.memoryTotalMib)},
            {"memory_used_mib", json::orNull(device.memoryUsedMib)}};
}

QJsonObject gpuToJson(const Gpu &gpu)
{
    return {{"index", gpu.index},
            {"name", json::orNull(gpu.name)},
            {"uuid", json::orNull(gpu.uuid)},
            {"memory_total_mib", json::orNull(gpu.memoryTotalMib)},
            {"memory_used_mib", json::orNull(gpu.memoryUsedMib)},
            {"utilization_percent", json::orNull(gpu.utilizationPercent)},
            {"temperature_c", json::orNull(gpu.temperatureC)},
            {"power_w", json::orNull(gpu.powerW)},
            {"mig_devices", json::array(gpu.migDevices, migDeviceToJson)},
            {"processes", json::array(gpu.processes, processToJson)}};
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
    const auto *named =
        std::ranges::find_if(stateNames, [&](const StateName &name) { return error.code == name.code; });
    HostSnapshot snapshot;
    snapshot.state = named == stateNames.end() ? HostState::Unreachable : named->state;
    snapshot.problem = error.message;
    return snapshot;
}

QJsonObject HostSnapshot::toJson() const
{
    return {{"name", host},
            {"state", stateCode(state)},
            {"problem", json::orNull(problem)},
            {"driver", json::orNull(driver)},
            {"cuda", json::orNull(cudaVersion)},
            {"gpus", json::array(gpus, gpuToJson)}};
}

} // namespace gpudesk
