#include "kernels/runner/Messages.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/cpu/Processor.h"
#include "kernels/runner/CompilerLog.h"
#include "kernels/runner/Refusal.h"

#include <nlohmann/json.hpp>

#include <cstdio>

#include <unistd.h>

/// What is unknown is null.
template <typename T>
struct nlohmann::adl_serializer<std::optional<T>>
{
    template <typename Json>
    static void to_json(Json &json, const std::optional<T> &value)
    {
        json = value ? Json(*value) : Json(nullptr);
    }

    template <typename Json>
    static void from_json(const Json &json, std::optional<T> &value)
    {
        value = json.is_null() ? std::nullopt : std::optional(json.template get<T>());
    }
};

template <>
struct nlohmann::adl_serializer<kernels::Property::Value>
{
    static void to_json(json &target, const kernels::Property::Value &value)
    {
        std::visit([&](const auto &held) { target = held; }, value);
    }

    static void from_json(const json &source, kernels::Property::Value &value)
    {
        if (source.is_boolean())
            value = source.get<bool>();
        else if (source.is_number())
            value = source.get<std::int64_t>();
        else if (source.is_array())
            value = source.get<kernels::Property::Numbers>();
        else
            value = source.get<std::string>();
    }
};

namespace kernels {

NLOHMANN_JSON_SERIALIZE_ENUM(DeviceKind,
                             {{DeviceKind::Other, "other"}, {DeviceKind::Cpu, "cpu"}, {DeviceKind::Gpu, "gpu"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Precision,
                             {{Precision::None, nullptr}, {Precision::Fp32, "fp32"}, {Precision::Fp64, "fp64"}})
NLOHMANN_JSON_SERIALIZE_ENUM(StopReason, {{StopReason::Noise, "noise"},
                                          {StopReason::Plateau, "plateau"},
                                          {StopReason::TimeCap, "time-cap"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Property, key, label, value, unit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Device, backend, index, kind, name, driver, uuid, pciBusId, memoryBytes, freeBytes,
                                   computeUnits, hasFp64, hasWatchdog, properties)

} // namespace kernels

namespace runner {
namespace {

using namespace kernels;
using Json = nlohmann::json;

constexpr int protocol = 1;
constexpr double giga = 1e9;

/// Drivers and users may hand us any bytes; those that are not UTF-8 are replaced.
std::string serialise(const Json &json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string line(const char *type, Json fields)
{
    fields["protocol"] = protocol;
    fields["type"] = type;
    return serialise(fields);
}

std::optional<double> times(std::optional<double> value, double factor)
{
    return value ? std::optional(*value * factor) : std::nullopt;
}

/// To the nanosecond, which no timer resolves, so that a list of samples stays short.
Json seconds(Seconds time)
{
    return std::round(time.count() * giga) / giga;
}

Json describeDevice(const Device &device)
{
    return {{"id", device.id()},
            {"backend", nameOf(device.backend)},
            {"name", device.name},
            {"kind", device.kind},
            {"uuid", device.uuid},
            {"pci_bus_id", device.pciBusId},
            {"memory_bytes", device.memoryBytes},
            {"free_bytes", device.freeBytes},
            {"driver", device.driver},
            {"compute_units", device.computeUnits},
            {"fp64", device.hasFp64},
            {"watchdog", device.hasWatchdog},
            {"properties", device.properties}};
}

Json describeWorkload(const Workload &workload)
{
    Json fields{{"name", workload.name},
                {"summary", workload.summary},
                {"lesson", workload.lesson},
                {"size_unit", workload.sizeUnit},
                {"max_size", workload.maxSize},
                {"takes_shape", workload.takesShape},
                {"operations", Json::array()},
                {"precisions", Json::array()},
                {"variants", variantsOf({workload})},
                {"splits", workload.split != nullptr},
                {"starters", nullptr}};
    for (const Operation &operation : workload.operations) {
        if (!operation.name.empty())
            fields["operations"].push_back(operation.name);
    }
    if (workload.precisions.front() != Precision::None)
        fields["precisions"] = workload.precisions;
    for (const BackendKind backend : {BackendKind::Cuda, BackendKind::OpenCl}) {
        if (workload.starter)
            fields["starters"][nameOf(backend)] = starterText(workload, backend);
    }
    return fields;
}

/// "cuda:0+cuda:1" is "2 × GTX 1070", or "GTX 1070 + RTX 2080".
Json describeLineup(const std::vector<Device> &devices)
{
    std::vector<std::string> ids;
    std::vector<std::string> names;
    for (const Device &device : devices) {
        ids.push_back(device.id());
        names.push_back(device.name);
    }
    const bool areTwins = names.size() > 1 && names == std::vector(names.size(), names.front());
    return {{"backend", nameOf(devices.front().backend)},
            {"device", areTwins ? text(names.size(), " × ", names.front()) : join(names, " + ")},
            {"device_id", join(ids, "+")},
            {"device_kind", devices.front().kind},
            {"device_count", devices.size()}};
}

Json describeStep(const Step &step)
{
    const std::optional<Task> &task = step.task;
    const Problem problem = task ? task->problem : Problem();
    Json fields{{"workload", task ? Json(task->workload.name) : Json()},
                {"operation", problem.operation.empty() ? Json() : Json(problem.operation)},
                {"variant", task ? Json(task->version.variant) : Json()},
                {"kernel_file", task ? Json(task->version.ownFile) : Json()},
                {"precision", problem.precision},
                {"size", task ? Json(problem.size) : Json()},
                {"columns", problem.oblongColumns ? Json(problem.oblongColumns) : Json()}};
    fields.update(describeLineup(step.devices));
    return fields;
}

/// Null unless the reason is a compiler's log about the user's file.
Json describeDiagnostics(const Step &step, const std::string &reason)
{
    Json list;
    if (!step.task || !step.task->version.ownFile)
        return list;
    for (const Diagnostic &diagnostic : diagnosticsIn(reason)) {
        list.push_back({{"line", diagnostic.line},
                        {"column", diagnostic.column},
                        {"severity", diagnostic.isError ? "error" : "warning"},
                        {"message", diagnostic.message}});
    }
    return list;
}

/// Null where there is no sample.
Json describeQuartiles(const Samples &samples, const std::string &suffix)
{
    const auto at = [&](double share) {
        return samples.times().empty() ? Json() : Json(seconds(samples.quantile(share)));
    };
    return {{"median" + suffix, at(0.5)}, {"q1" + suffix, at(0.25)}, {"q3" + suffix, at(0.75)}};
}

Json describeEnergy(const std::optional<Consumption> &joules)
{
    const auto of = [&](double Consumption::*figure) { return joules ? Json((*joules).*figure) : Json(); };
    return {{"energy_j", of(&Consumption::mean)},
            {"q1_energy_j", of(&Consumption::q1)},
            {"q3_energy_j", of(&Consumption::q3)}};
}

Json describeSpeed(const std::optional<Speed> &measured, std::optional<double> peak)
{
    const Speed speed = measured.value_or(Speed());
    Json fields{{"samples", speed.samples.times().size()},
                {"samples_s", Json::array()},
                {"rate", measured ? Json(speed.rate) : Json()},
                {"peak_rate", peak},
                {"share_of_peak", measured && peak ? Json(std::min(speed.rate / *peak, 1.0)) : Json()}};
    for (const Seconds time : speed.samples.times())
        fields["samples_s"].push_back(seconds(time));
    fields.update(describeQuartiles(speed.samples, "_s"));
    fields.update(describeQuartiles(speed.withResult, "_with_result_s"));
    fields.update(describeQuartiles(speed.withTransfers, "_with_transfers_s"));
    fields.update(describeEnergy(speed.energyJoules));
    return fields;
}

} // namespace

std::string helloMessage()
{
    std::array<char, 256> hostname{};
    gethostname(hostname.data(), hostname.size() - 1);
    const Device cpu = describeProcessor(0);
    return line("hello", {{"version", GPUDESK_VERSION},
                          {"compiler", GPUDESK_COMPILER},
                          {"hostname", hostname.data()},
                          {"cpu", {{"name", cpu.name}, {"threads", cpu.computeUnits}, {"isa", nameOf(bestIsa())}}}});
}

std::string workloadsMessage(const std::vector<Workload> &workloads)
{
    Json list = Json::array();
    for (const Workload &workload : workloads)
        list.push_back(describeWorkload(workload));
    return line("workloads", {{"workloads", list}});
}

std::string devicesMessage(const Inventory &inventory)
{
    Json fields{{"devices", Json::array()}, {"unavailable", Json::array()}};
    for (const Device &device : inventory.devices)
        fields["devices"].push_back(describeDevice(device));
    for (const UnavailableBackend &missing : inventory.unavailable)
        fields["unavailable"].push_back({{"backend", nameOf(missing.backend)}, {"reason", missing.reason}});
    return line("devices", fields);
}

std::string planMessage(std::size_t steps, const std::vector<Device> &devices, const Options &options)
{
    Json ids = Json::array();
    for (const Device &device : devices)
        ids.push_back(device.id());
    return line(
        "plan",
        {{"total", steps}, {"seed", options.seed}, {"quick", options.effort == Effort::Quick}, {"devices", ids}});
}

std::string startedMessage(std::size_t index, const Step &step)
{
    Json fields = describeStep(step);
    fields["index"] = index;
    return line("started", fields);
}

std::string peakMessage(const Device &device, const Peaks &peaks)
{
    return line("peak", {{"device_id", device.id()},
                         {"device", device.name},
                         {"backend", nameOf(device.backend)},
                         {"copy_gb_s", times(peaks.copyBytesPerSecond, 1 / giga)},
                         {"fp32_gflop_s", times(peaks.fp32OperationsPerSecond, 1 / giga)},
                         {"fp64_gflop_s", times(peaks.fp64OperationsPerSecond, 1 / giga)}});
}

std::string resultMessage(const Step &step, const Measurement &measurement, const Conditions &conditions,
                          const Provenance &provenance)
{
    const Task &task = *step.task;
    const Device &device = step.devices.front();
    const Work work = task.workload.work(task.problem);
    Json fields = describeStep(step);
    fields.update(describeSpeed(measurement.speed, task.peakRate(conditions.peaks)));
    fields.update({{"verified", measurement.verdict.isRight()},
                   {"error", measurement.verdict.error()},
                   {"tolerance", measurement.verdict.tolerance()},
                   {"problem", measurement.problem},
                   {"unit", task.tally().rateUnit},
                   {"work_bytes", work.bytes},
                   {"work_operations", work.operations},
                   {"pinned", measurement.pinned},
                   {"stop_reason", measurement.stopReason},
                   {"throttled_samples", measurement.throttledSamples},
                   {"disturbed", measurement.disturbance},
                   {"core_clock_mhz", measurement.coreClockMhz},
                   {"memory_clock_mhz", measurement.memoryClockMhz},
                   {"driver", device.driver},
                   {"threads", device.kind == DeviceKind::Cpu ? Json(device.computeUnits) : Json()},
                   {"seed", conditions.seed},
                   {"kernel_compiler", nullptr},
                   {"library", nullptr},
                   {"isa", nullptr}});
    for (const auto &[fact, value] : provenance)
        fields[fact] = value;
    return line("result", fields);
}

std::string skippedMessage(const Step &step, const Outcome &outcome)
{
    Json fields = describeStep(step);
    fields["reason"] = outcome.text;
    fields["diagnostics"] = describeDiagnostics(step, outcome.text);
    fields["failed"] = outcome.kind == Outcome::Kind::Failed;
    return line("skipped", fields);
}

std::string compiledMessage(const std::string &file, const std::string &compiler, std::size_t bytes)
{
    return line("compiled", {{"file", file}, {"compiler", compiler}, {"bytes", bytes}});
}

std::string doneMessage()
{
    return line("done", Json::object());
}

std::string errorMessage(const std::string &code, const std::string &message)
{
    return line("error", {{"code", code}, {"message", message}});
}

std::string encodeDevices(const std::vector<Device> &devices)
{
    return serialise(devices);
}

std::vector<Device> decodeDevices(const std::string &encoded)
{
    return Json::parse(encoded).get<std::vector<Device>>();
}

Peaks decodePeaks(const std::string &peakMessage)
{
    const Json fields = Json::parse(peakMessage);
    const auto rate = [&](const char *name) { return times(fields.at(name).get<std::optional<double>>(), giga); };
    return {rate("copy_gb_s"), rate("fp32_gflop_s"), rate("fp64_gflop_s")};
}

void send(const std::string &message)
{
    if (std::puts(message.c_str()) == EOF || std::fflush(stdout) != 0)
        throw Refusal("abandoned", "Standard output cannot be written.");
}

} // namespace runner
