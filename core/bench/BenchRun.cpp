#include "core/bench/BenchRun.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"
#include "core/bench/Devices.h"

#include <algorithm>
#include <array>

namespace gpudesk {
namespace {

std::optional<double> ratio(std::optional<double> numerator, std::optional<double> denominator)
{
    return numerator && denominator > 0.0 ? std::optional(*numerator / *denominator) : std::nullopt;
}

/// How many results were disturbed, and what the runner said of the first.
QString describeDisturbance(const BenchRun &run)
{
    const auto isDisturbed = [](const BenchResult &result) { return !result.disturbance.isEmpty(); };
    const auto count = static_cast<int>(std::ranges::count_if(run.results, isDisturbed));
    if (count == 0)
        return {};
    const BenchResult &first = *std::ranges::find_if(run.results, isDisturbed);
    return Tr::tr("Other load on the host disturbed %n result(s). %1", nullptr, count)
        .arg(run.about(first.host, first.disturbance));
}

QJsonObject resultToJson(const BenchRun &run, const BenchResult &result)
{
    const Speedup speedup = run.speedupOf(result);
    QJsonObject object = result.reported;
    object["speedup"] = json::orNull(speedup.kernelOnly);
    object["speedup_with_result"] = json::orNull(speedup.withResult);
    object["speedup_with_transfers"] = json::orNull(speedup.withTransfers);
    object["scaling"] = json::orNull(run.scalingOf(result));
    return object;
}

} // namespace

QString codeOf(RunOrigin origin)
{
    return std::array{"measured", "imported", "file", "recorded"}.at(static_cast<size_t>(origin));
}

RunHost RunHost::fromJson(const QJsonObject &object)
{
    return {.name = object["host"].toString(),
            .environment = object["environment"].toString(),
            .runner = object["runner"].toObject(),
            .devices = object["devices"].toArray(),
            .peaks = object["peaks"].toArray(),
            .unavailable = object["unavailable"].toArray(),
            .warnings = object["warnings"].toVariant().toStringList(),
            .interruption = object["interruption"].toString()};
}

QJsonObject RunHost::toJson() const
{
    return {{"host", name},
            {"runner", runner},
            {"devices", devices},
            {"peaks", peaks},
            {"unavailable", unavailable},
            {"environment", json::orNull(environment)},
            {"warnings", QJsonArray::fromStringList(warnings)},
            {"interruption", json::orNull(interruption)}};
}

QString RunHost::cpuTitle() const
{
    const QJsonObject cpu = runner["cpu"].toObject();
    return Tr::tr("%1 (%n thread(s))", nullptr, cpu["threads"].toInt()).arg(cpu["name"].toString());
}

const BenchResult *BenchRun::baselineFor(const Version &version) const
{
    return fastestWhere(version, [](const Version &other) { return other.backend == "cpu" && !other.isForTeaching(); });
}

const BenchResult *BenchRun::fastestWhere(const Version &problem,
                                          const std::function<bool(const Version &)> &qualifies) const
{
    const BenchResult *fastest = nullptr;
    for (const BenchResult &result : results) {
        if (result.solvesSameProblem(problem) && result.medianSeconds && qualifies(result)
            && (!fastest || result.medianSeconds < fastest->medianSeconds))
            fastest = &result;
    }
    return fastest;
}

Speedup BenchRun::speedupOf(const BenchResult &result) const
{
    const BenchResult *baseline = baselineFor(result);
    if (!baseline)
        return {};
    return {ratio(baseline->medianSeconds, result.medianSeconds),
            ratio(baseline->medianSeconds, result.medianWithResultSeconds),
            ratio(baseline->medianSeconds, result.medianWithTransfersSeconds)};
}

std::optional<double> BenchRun::scalingOf(const BenchResult &result) const
{
    if (result.deviceCount == 1)
        return std::nullopt;
    const QString firstDevice = result.deviceId.section('+', 0, 0);
    const auto alone = std::ranges::find_if(results, [&](const BenchResult &other) {
        return other.solvesSameProblem(result) && other.deviceId == firstDevice && other.variant == "tuned";
    });
    return alone == results.end() ? std::nullopt : ratio(result.rate, alone->rate);
}

QList<Version> BenchRun::problems() const
{
    QList<Version> found;
    for (const BenchResult &result : results) {
        if (std::ranges::none_of(found, [&](const Version &known) { return known.solvesSameProblem(result); }))
            found << result;
    }
    return found;
}

BenchRun BenchRun::on(const RunHost &host) const
{
    BenchRun part = *this;
    const auto isElsewhere = [&](const Version &version) { return version.host != host.name; };
    part.hosts = {host};
    part.results.removeIf(isElsewhere);
    part.skipped.removeIf(isElsewhere);
    return part;
}

QString BenchRun::about(const QString &host, const QString &sentence) const
{
    return hosts.size() > 1 ? host + ": " + sentence : sentence;
}

bool BenchRun::hasWrongAnswer() const
{
    return !std::ranges::all_of(results, &BenchResult::verified);
}

QString BenchRun::interruption() const
{
    QStringList sentences;
    for (const RunHost &host : hosts) {
        if (!host.interruption.isEmpty())
            sentences << about(host.name, host.interruption);
    }
    return sentences.join(' ');
}

QStringList BenchRun::caveats() const
{
    QStringList sentences;
    if (hasWrongAnswer())
        sentences << Tr::tr("A version gave a wrong answer and has no speed figure.");
    if (const QString cause = interruption(); !cause.isEmpty())
        sentences << Tr::tr("The run is incomplete. %1").arg(cause);
    for (const BenchResult &result : results) {
        if (result.backend == "opencl" && !result.onGpu)
            sentences << about(result.host,
                               Tr::tr("This is no GPU: OpenCL ran on the processor, against the CPU versions."));
    }
    for (const RunHost &host : hosts)
        sentences << host.warnings;
    sentences << describeDisturbance(*this);
    sentences.removeAll(QString());
    sentences.removeDuplicates();
    return sentences;
}

QStringList BenchRun::unavailableBackends() const
{
    QStringList sentences;
    for (const RunHost &host : hosts) {
        for (const QString &sentence : describeUnavailable(host.unavailable))
            sentences << about(host.name, sentence);
    }
    return sentences;
}

QJsonObject BenchRun::toJson() const
{
    // The fields of a run's only host stand at the top too. Where it has several, they are null there.
    QJsonObject object = hosts.value(0).toJson();
    if (hosts.size() > 1) {
        for (const QString &key : object.keys())
            object[key] = QJsonValue();
    }
    object["format"] = format;
    object["run"] = id;
    object["name"] = json::orNull(name);
    object["request"] = request.isEmpty() ? QJsonValue() : request;
    object["started"] = formatIso(startedAt);
    object["preset"] = json::orNull(preset);
    object["hosts"] = json::array(hosts, &RunHost::toJson);
    object["results"] = json::array(results, [this](const BenchResult &result) { return resultToJson(*this, result); });
    object["skipped"] = json::array(skipped, &SkippedVersion::reported);
    object["interruption"] = json::orNull(interruption());
    object["notes"] = QJsonArray::fromStringList(caveats());
    return object;
}

BenchRun BenchRun::fromJson(const QJsonObject &object)
{
    // Format 1 has one host, whose fields stand at the top only.
    const auto withHost = [&](QJsonObject version) {
        if (!version.contains("host"))
            version["host"] = object["host"];
        return version;
    };
    return {.id = object["run"].toString(),
            .startedAt = toInstant(QDateTime::fromString(object["started"].toString(), Qt::ISODate)),
            .preset = object["preset"].toString(),
            .hosts = json::list(object["hosts"].toArray({object}), RunHost::fromJson),
            .results = json::list(object["results"],
                                  [&](const QJsonObject &result) { return BenchResult::fromJson(withHost(result)); }),
            .skipped = json::list(object["skipped"],
                                  [&](const QJsonObject &step) { return SkippedVersion::fromJson(withHost(step)); }),
            .name = object["name"].toString(),
            .request = object["request"].toObject()};
}

} // namespace gpudesk
