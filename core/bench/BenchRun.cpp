#include "core/bench/BenchRun.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QLocale>

#include <algorithm>

namespace gpudesk {
namespace {

QString spelled(const QString &code)
{
    static const QHash<QString, QString> names{
        {"cpu", "CPU"}, {"cuda", "CUDA"}, {"opencl", "OpenCL"}, {"cublas", "cuBLAS"}, {"openblas", "OpenBLAS"}};
    return names.value(code, code);
}

std::optional<double> ratio(std::optional<double> numerator, std::optional<double> denominator)
{
    return numerator && denominator > 0.0 ? std::optional(*numerator / *denominator) : std::nullopt;
}

} // namespace

Version Version::fromJson(const QJsonObject &object)
{
    return {.workload = object["workload"].toString(),
            .backend = object["backend"].toString(),
            .variant = object["variant"].toString(),
            .precision = object["precision"].toString(),
            .size = object["size"].toInteger(),
            .device = object["device"].toString(),
            .deviceId = object["device_id"].toString(),
            .onGpu = object["device_kind"] == "gpu"};
}

bool Version::solvesSameProblem(const Version &other) const
{
    return workload == other.workload && precision == other.precision && size == other.size;
}

QString Version::workloadTitle() const
{
    return precision.isEmpty() ? workload : workload + ' ' + precision.toUpper();
}

QString Version::backendTitle() const
{
    return spelled(backend);
}

QString Version::variantTitle() const
{
    return spelled(variant);
}

QString Version::implementationTitle() const
{
    return backendTitle() + ", " + variantTitle();
}

QString Version::title() const
{
    if (workload.isEmpty())
        return Tr::tr("the peak rates of %1 · %2").arg(device, backendTitle());
    return QString("%1 %2 · %3").arg(workloadTitle(), QLocale().toString(size), implementationTitle());
}

BenchResult BenchResult::fromJson(const QJsonObject &object)
{
    BenchResult result;
    static_cast<Version &>(result) = Version::fromJson(object);
    result.reported = object;
    result.verified = object["verified"].toBool();
    result.problem = object["problem"].toString();
    result.disturbance = object["disturbed"].toString();
    result.unit = object["unit"].toString();
    if (result.verified) {
        result.medianSeconds = json::number(object["median_s"]);
        result.medianWithTransfersSeconds = json::number(object["median_with_transfers_s"]);
        result.spread = ratio(object["q3_s"].toDouble() - object["q1_s"].toDouble(), result.medianSeconds);
        result.rate = json::number(object["rate"]);
        result.shareOfPeak = json::number(object["share_of_peak"]);
    }
    return result;
}

SkippedVersion SkippedVersion::fromJson(const QJsonObject &object)
{
    return {Version::fromJson(object), object["reason"].toString(), object["failed"].toBool(), object};
}

const BenchResult *BenchRun::baselineFor(const Version &version) const
{
    const BenchResult *fastest = nullptr;
    for (const BenchResult &result : results) {
        const bool qualifies = result.backend == "cpu" && result.variant != "naive" && result.medianSeconds
                               && result.solvesSameProblem(version);
        if (qualifies && (!fastest || result.medianSeconds < fastest->medianSeconds))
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
            ratio(baseline->medianSeconds, result.medianWithTransfersSeconds)};
}

bool BenchRun::hasWrongAnswer() const
{
    return !std::ranges::all_of(results, &BenchResult::verified);
}

QString BenchRun::cpuTitle() const
{
    const QJsonObject cpu = runner["cpu"].toObject();
    return Tr::tr("%1 (%n thread(s))", nullptr, cpu["threads"].toInt()).arg(cpu["name"].toString());
}

QStringList BenchRun::caveats() const
{
    QStringList sentences;
    const auto isOpenClOffGpu = [](const BenchResult &result) { return result.backend == "opencl" && !result.onGpu; };
    if (std::ranges::any_of(results, isOpenClOffGpu))
        sentences << Tr::tr("This is no GPU: OpenCL ran on the processor, against the CPU versions.");
    if (hasWrongAnswer())
        sentences << Tr::tr("A version gave a wrong answer and has no speed figure.");
    if (std::ranges::any_of(results, [](const BenchResult &result) { return !result.disturbance.isEmpty(); }))
        sentences << Tr::tr("Other load on the host disturbed some results.");
    if (!interruption.isEmpty())
        sentences << Tr::tr("The run is incomplete. %1").arg(interruption);
    return sentences;
}

QStringList BenchRun::unavailableBackends() const
{
    return json::list(unavailable, [](const QJsonObject &backend) {
        return Tr::tr("No %1: %2").arg(spelled(backend["backend"].toString()), backend["reason"].toString());
    });
}

QJsonObject BenchRun::toJson() const
{
    const auto withSpeedup = [this](const BenchResult &result) {
        const Speedup speedup = speedupOf(result);
        QJsonObject object = result.reported;
        object["host"] = host;
        object["speedup"] = json::orNull(speedup.kernelOnly);
        object["speedup_with_transfers"] = json::orNull(speedup.withTransfers);
        return object;
    };
    return {{"run", id},
            {"host", host},
            {"started", formatIso(startedAt)},
            {"runner", runner},
            {"devices", devices},
            {"peaks", peaks},
            {"unavailable", unavailable},
            {"results", json::array(results, withSpeedup)},
            {"skipped", json::array(skipped, &SkippedVersion::reported)},
            {"interruption", json::orNull(interruption)},
            {"notes", QJsonArray::fromStringList(caveats())}};
}

BenchRun BenchRun::fromJson(const QJsonObject &object)
{
    return {.id = object["run"].toString(),
            .host = object["host"].toString(),
            .startedAt = toInstant(QDateTime::fromString(object["started"].toString(), Qt::ISODate)),
            .runner = object["runner"].toObject(),
            .devices = object["devices"].toArray(),
            .peaks = object["peaks"].toArray(),
            .unavailable = object["unavailable"].toArray(),
            .results = json::list(object["results"], BenchResult::fromJson),
            .skipped = json::list(object["skipped"], SkippedVersion::fromJson),
            .interruption = object["interruption"].toString()};
}

} // namespace gpudesk
