#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "ui/charts/Drafts.h"
#include "ui/charts/Figures.h"
#include "ui/charts/Gaps.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// A point may lie this many times as high as its roof by noise alone.
constexpr double roofSlack = 1.1;
/// How many times farther than the outermost point or corner a roof reaches.
constexpr double roofOverhang = 2;

/// A model of device. Its CUDA and OpenCL sides, and its twins, share a roof.
struct Roof
{
    QString device;
    bool isCpu = false;
    double gigabytes = 0; ///< A second, as are the operations.
    double singleOperations = 0;
    double doubleOperations = 0;
    QList<Lines::Point> points{};
    bool hasDoubles = false;
    bool isPierced = false;

    bool covers(const Version &version) const
    {
        return version.device == device && (version.backend == "cpu") == isCpu;
    }
};

/// The CPU's comes last.
QList<Roof> roofsOf(const RunHost &host)
{
    QList<Roof> roofs;
    for (const auto &item : host.peaks) {
        const QJsonObject peak = item.toObject();
        const Version device = Version::fromJson(peak);
        const auto known = std::ranges::find_if(roofs, [&](const Roof &roof) { return roof.covers(device); });
        Roof &roof = known != roofs.end() ? *known : roofs.emplaceBack(Roof{device.device, device.backend == "cpu"});
        roof.gigabytes = std::max(roof.gigabytes, peak["copy_gb_s"].toDouble());
        roof.singleOperations = std::max(roof.singleOperations, peak["fp32_gflop_s"].toDouble());
        roof.doubleOperations = std::max(roof.doubleOperations, peak["fp64_gflop_s"].toDouble());
    }
    roofs.removeIf([](const Roof &roof) { return roof.gigabytes <= 0 || roof.singleOperations <= 0; });
    std::ranges::stable_sort(roofs, {}, &Roof::isCpu);
    return roofs;
}

/// Work that states no operations, such as a copy, has no place under a roof.
void placeUnder(Roof &roof, const BenchResult &result)
{
    const double operations = result.reported["work_operations"].toDouble();
    const double bytes = result.reported["work_bytes"].toDouble();
    if (operations <= 0 || bytes <= 0)
        return;
    Lines::Point point = pointOf(result, operations / bytes, operations / *result.medianSeconds / 1e9);
    point.spread = spreadOfSpeed(result, point.y);
    point.label = result.workloadTitle().remove(" FP32");
    const bool isDouble = result.precision == "fp64";
    const double limit = std::min(point.x * roof.gigabytes, isDouble ? roof.doubleOperations : roof.singleOperations);
    point.toolTip = toolTipOf(
        result, Tr::tr("%1 GFLOP/s at %2 operations a byte: %3 of the roof")
                    .arg(formatFigure(point.y), formatFigure(point.x), formatReading(100 * point.y / limit, "%")));
    roof.points << point;
    roof.hasDoubles |= isDouble && roof.doubleOperations > 0;
    roof.isPierced |= point.y > limit * roofSlack;
}

Lines::Series roofLine(const Roof &roof, const QString &precision, double operations, const Spread &reach)
{
    const QString title =
        Tr::tr("%1 roof: %2 GB/s, %3 GFLOP/s").arg(precision, formatFigure(roof.gigabytes), formatFigure(operations));
    const auto at = [&](double intensity) {
        return Lines::Point{intensity, std::min(operations, intensity * roof.gigabytes), roof.device + '\n' + title};
    };
    return {title, {}, Lines::Series::Style::Curve, {at(reach.low), at(operations / roof.gigabytes), at(reach.high)}};
}

/// The intensities that all roofs span.
Spread reachOf(const QList<Roof> &roofs)
{
    QList<double> intensities;
    for (const Roof &roof : roofs) {
        intensities << roof.singleOperations / roof.gigabytes;
        if (roof.hasDoubles)
            intensities << roof.doubleOperations / roof.gigabytes;
        for (const Lines::Point &point : roof.points)
            intensities << point.x;
    }
    return {std::ranges::min(intensities) / roofOverhang, std::ranges::max(intensities) * roofOverhang};
}

/// Only the first device's points are named: the others' lie straight above or below them.
QList<Lines::Series> seriesOfRoofs(const QList<Roof> &roofs)
{
    QList<Lines::Series> all;
    for (qsizetype i = 0; i < roofs.size(); ++i) {
        const Roof &roof = roofs[i];
        QList<Lines::Series> own{{roof.device, {}, Lines::Series::Style::Points, roof.points},
                                 roofLine(roof, "FP32", roof.singleOperations, reachOf(roofs))};
        if (roof.hasDoubles)
            own.emplaceBack(roofLine(roof, "FP64", roof.doubleOperations, reachOf(roofs))).style =
                Lines::Series::Style::Guide;
        for (Lines::Point &point : own.first().points)
            point.label = i == 0 ? point.label : QString();
        for (Lines::Series &series : own)
            series.color = roof.isCpu ? ink::grey : ink::at(i);
        all += own;
    }
    return all;
}

} // namespace

Chart rooflineChart(const ChartSource &source)
{
    const auto isChosen = [&](const RunHost &host) {
        return source.problem ? host.name == source.problem->host : !host.peaks.isEmpty();
    };
    const auto chosen = std::ranges::find_if(source.run.hosts, isChosen);
    const RunHost host = chosen == source.run.hosts.end() ? RunHost() : *chosen;
    const BenchRun run = source.run.on(host);

    QList<Roof> roofs = roofsOf(host);
    for (const Version &problem : largestProblems(run)) {
        for (Roof &roof : roofs) {
            const auto isUnder = [&](const Version &version) {
                return roof.covers(version) && version.isOnOneDevice() && !version.isForTeaching();
            };
            if (const BenchResult *fastest = run.fastestWhere(problem, isUnder))
                placeUnder(roof, *fastest);
        }
    }
    roofs.removeIf([](const Roof &roof) { return roof.points.isEmpty(); });

    const Lines lines{{Tr::tr("Operations per byte of memory traffic (log scale)"), Lines::Axis::Scale::Log},
                      {Tr::tr("GFLOP/s of each device's fastest version (log scale)"), Lines::Axis::Scale::Log},
                      seriesOfRoofs(roofs)};
    QString reading = Tr::tr("The roofs are the peaks that this run measured. Under the slope, memory limits a "
                             "workload; under the flat part, arithmetic does.");
    if (std::ranges::any_of(roofs, &Roof::isPierced))
        reading += ' ' + Tr::tr("A point above its roof has the help of a cache or of tensor cores.");
    const QList<Gap> gaps = Gap::allIn(run, [](const Version &version) { return !version.isForTeaching(); });
    return {joinDotted({Tr::tr("Roofline"), source.run.hostLabel(host.name)}), lines, deviceCaptionsOf(run),
            QList<Chart::Caption>{{reading, Tone::Neutral}} + notesOn(run, gaps),
            Tr::tr("A roofline needs a device's peaks and a workload that computes, such as: gpudesk bench matmul "
                   "nbody reduce")};
}

} // namespace gpudesk
