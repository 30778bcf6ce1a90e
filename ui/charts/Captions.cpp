#include "ui/charts/Captions.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/Findings.h"

namespace gpudesk {
namespace {

/// "A (x, y), B (z)" for the pairs A x, A y and B z.
QString groupedList(const QList<std::pair<QString, QString>> &pairs)
{
    QMap<QString, QStringList> details;
    for (const auto &[name, detail] : pairs) {
        if (!details[name].contains(detail))
            details[name] << detail;
    }
    QStringList items;
    for (const auto &[name, list] : details.asKeyValueRange())
        items << QString("%1 (%2)").arg(name, list.join(", "));
    return items.join(", ");
}

QString describeDevices(const BenchRun &run)
{
    QList<std::pair<QString, QString>> devices;
    for (const BenchResult &result : run.results) {
        if (result.backend != "cpu" && result.deviceCount == 1)
            devices.emplaceBack(result.device, result.deviceId);
    }
    return groupedList(devices);
}

/// Ours is the baseline of most workloads, so only the libraries' are listed.
QString describeBaselines(const RunHost &host, const QList<Comparison> &comparisons)
{
    QList<std::pair<QString, QString>> libraries;
    for (const Comparison &comparison : comparisons) {
        if (comparison.baseline.variant != "tuned")
            libraries.emplaceBack(comparison.baseline.variantTitle(), comparison.problem.workloadTitle());
    }
    if (libraries.isEmpty())
        return Tr::tr("Against %1, in its fastest verified version: the tuned one.").arg(host.cpuTitle());
    return Tr::tr("Against %1, in its fastest verified version: the tuned one, or %2.")
        .arg(host.cpuTitle(), groupedList(libraries));
}

/// `run` has this one host.
QList<Chart::Caption> baselineCaptions(const BenchRun &run, const RunHost &host)
{
    const QList<Comparison> comparisons = compareWithCpu(run);
    if (comparisons.isEmpty())
        return {};
    QList<Chart::Caption> captions{{describeBaselines(host, comparisons), Tone::Neutral}};
    if (const QStringList trial = describeMatlabTrial(run, comparisons.last()); !trial.isEmpty())
        captions.append({trial.join(' ')});
    return captions;
}

enum class Baseline { Named, LeftOut };

QList<Chart::Caption> makeCaptions(const BenchRun &run, Baseline baseline)
{
    QList<Chart::Caption> captions;
    for (const RunHost &host : run.hosts) {
        const BenchRun part = run.on(host);
        if (part.results.isEmpty())
            continue;
        const QString devices = describeDevices(part);
        captions.append({joinDotted(
            {devices.isEmpty() ? host.cpuTitle() : devices, host.name, formatIso(run.startedAt).section('T', 0, 0)})});
        if (baseline == Baseline::Named)
            captions += baselineCaptions(part, host);
    }
    for (const QString &caveat : run.caveats())
        captions.append({caveat, Tone::Warning});
    return captions;
}

} // namespace

QList<Chart::Caption> captionsOf(const BenchRun &run)
{
    return makeCaptions(run, Baseline::Named);
}

QList<Chart::Caption> deviceCaptionsOf(const BenchRun &run)
{
    return makeCaptions(run, Baseline::LeftOut);
}

} // namespace gpudesk
