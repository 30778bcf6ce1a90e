#include "core/bench/Version.h"

#include "core/base/Json.h"
#include "core/base/Numbers.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/RunnerWords.h"

#include <algorithm>

namespace gpudesk {

QString spelled(const QString &code)
{
    static const QHash<QString, QString> names{{"cpu", "CPU"},           {"cuda", "CUDA"},      {"opencl", "OpenCL"},
                                               {"cublas", "cuBLAS"},     {"cufft", "cuFFT"},    {"fftw", "FFTW"},
                                               {"openblas", "OpenBLAS"}, {"clblast", "CLBlast"}};
    return names.value(code, code);
}

Version Version::fromJson(const QJsonObject &object)
{
    return {.host = object["host"].toString(),
            .workload = object["workload"].toString(),
            .operation = object["operation"].toString(),
            .precision = object["precision"].toString(),
            .size = object["size"].toInteger(),
            .columns = object["columns"].toInteger(),
            .backend = object["backend"].toString(),
            .variant = object["variant"].toString(),
            .kernelFile = object["kernel_file"].toString(),
            .device = object["device"].toString(),
            .deviceId = object["device_id"].toString(),
            .deviceCount = object["device_count"].toInt(1),
            .onGpu = object["device_kind"] == "gpu"};
}

bool Version::doesSameWork(const Version &other) const
{
    return workload == other.workload && operation == other.operation && precision == other.precision
           && host == other.host;
}

bool Version::solvesSameProblem(const Version &other) const
{
    return size == other.size && columns == other.columns && doesSameWork(other);
}

double Version::extent() const
{
    return static_cast<double>(size) * static_cast<double>(columns > 0 ? columns : size);
}

QString Version::workloadTitle() const
{
    return QStringList{workload, operation, precision.toUpper()}.join(' ').simplified();
}

QString Version::sizeTitle() const
{
    const QString rows = formatNumber(double(size));
    return columns > 0 ? rows + " × " + formatNumber(double(columns)) : rows;
}

QString Version::sizeLabel() const
{
    return columns > 0 ? sizeTitle() : "n = " + sizeTitle();
}

QString Version::variantTitle() const
{
    return kernelFile.isEmpty() ? spelled(variant) : kernelFile;
}

QString Version::implementationTitle() const
{
    return backendTitle() + ", " + variantTitle();
}

QString Version::deviceLabel() const
{
    return deviceCount > 1 ? Tr::tr("%n device(s)", nullptr, deviceCount) : deviceId;
}

QString Version::title() const
{
    if (workload.isEmpty())
        return Tr::tr("the peak rates of %1 · %2").arg(device, backendTitle());
    return QString("%1 %2 · %3").arg(workloadTitle(), sizeTitle(), implementationTitle());
}

BenchResult BenchResult::fromJson(const QJsonObject &object)
{
    BenchResult result;
    static_cast<Version &>(result) = Version::fromJson(object);
    result.reported = object;
    result.verified = object["verified"].toBool();
    result.problem = translatedFromRunner(object["problem"]);
    result.disturbance = translatedFromRunner(object["disturbed"]);
    result.unit = object["unit"].toString();
    if (result.verified) {
        result.medianSeconds = json::number(object["median_s"]);
        result.medianWithResultSeconds = json::number(object["median_with_result_s"]);
        result.medianWithTransfersSeconds = json::number(object["median_with_transfers_s"]);
        result.rate = json::number(object["rate"]);
        result.shareOfPeak = json::number(object["share_of_peak"]);
    }
    if (result.medianSeconds > 0.0)
        result.spread = (object["q3_s"].toDouble() - object["q1_s"].toDouble()) / *result.medianSeconds;
    return result;
}

QString BenchResult::rateTitle() const
{
    return rate ? formatFigure(*rate) + ' ' + unit : unknownMark();
}

Diagnostic Diagnostic::fromJson(const QJsonObject &object)
{
    return {object["line"].toInt(), object["column"].toInt(), object["severity"].toString(),
            object["message"].toString()};
}

QString Diagnostic::describe(const QString &file) const
{
    const QString place = column > 0 ? QString("%1:%2").arg(line).arg(column) : QString::number(line);
    return QString("%1:%2: %3: %4").arg(file, place, severity, message);
}

SkippedVersion SkippedVersion::fromJson(const QJsonObject &object)
{
    SkippedVersion skipped{Version::fromJson(object), translatedFromRunner(object["reason"]), object["failed"].toBool(),
                           std::nullopt, object};
    if (object["diagnostics"].isArray())
        skipped.diagnostics = json::list(object["diagnostics"], Diagnostic::fromJson);
    return skipped;
}

QString SkippedVersion::shortReason() const
{
    const QList<Diagnostic> said = diagnostics.value_or(QList<Diagnostic>());
    const auto error = std::ranges::find_if(said, &Diagnostic::isError);
    if (error == said.end())
        return reason.trimmed();
    return Tr::tr("It does not compile. Line %1: %2").arg(QString::number(error->line), error->message);
}

} // namespace gpudesk
