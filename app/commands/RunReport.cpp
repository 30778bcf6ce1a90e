#include "app/commands/RunReport.h"

#include "app/commands/ExportOptions.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/Findings.h"
#include "ui/charts/RunExport.h"

namespace gpudesk {
namespace {

QStringList resultRow(const BenchRun &run, const BenchResult &result)
{
    const auto times = [](std::optional<double> speedup) { return speedup ? formatTimes(speedup) : QString(); };
    const Speedup speedup = run.speedupOf(result);
    const QString size = QString::number(result.size);
    return {result.workloadTitle(),
            result.columns > 0 ? size + 'x' + QString::number(result.columns) : size,
            result.implementationTitle(),
            result.deviceLabel(),
            formatSeconds(result.medianSeconds),
            result.rateTitle(),
            times(speedup.kernelOnly),
            times(speedup.withTransfers),
            joinDotted({result.verified ? Tr::tr("verified") : Tr::tr("WRONG"), result.problem,
                        describeScaling(run, result), result.disturbance.isEmpty() ? QString() : Tr::tr("disturbed")})};
}

/// `run` has this one host.
QString describeHostsPart(const BenchRun &run, const RunHost &host)
{
    const bool isStored = !run.results.isEmpty();
    QStringList lines{isStored ? Tr::tr("Run %1 on %2").arg(run.id, host.name)
                               : Tr::tr("No results on %1").arg(host.name),
                      "cpu: " + host.cpuTitle()};
    QList<QStringList> rows{
        Tr::tr("WORKLOAD| SIZE|VERSION|DEVICE| MEDIAN| RATE| SPEEDUP| WITH TRANSFERS|ANSWER").split('|')};
    for (const BenchResult &result : run.results) {
        rows << resultRow(run, result);
        if (result.backend != "cpu" && result.deviceCount == 1)
            lines << result.deviceId + ": " + result.device;
    }
    lines.removeDuplicates();
    if (isStored)
        lines << QString() << formatTable(rows);
    lines << QString() << describeFindings(run);
    for (const SkippedVersion &skipped : run.skipped)
        lines << (skipped.failed ? Tr::tr("Failed: %1. %2") : Tr::tr("Skipped: %1. %2"))
                     .arg(joinDotted({skipped.title(), skipped.backend == "cpu" ? QString() : skipped.deviceId}),
                          skipped.shortReason());
    return QStringList(lines + run.unavailableBackends()).join('\n').trimmed();
}

} // namespace

QString describeBenchRun(const BenchRun &run)
{
    QStringList paragraphs{run.name};
    for (const RunHost &host : run.hosts) {
        if (const BenchRun part = run.on(host); !part.results.isEmpty() || !part.skipped.isEmpty())
            paragraphs << describeHostsPart(part, host);
    }
    return (paragraphs << run.caveats().join('\n')).join("\n\n").trimmed();
}

QString runExportHelp()
{
    return Tr::tr(
        "Write a chart (.png, .svg, .pdf), the figures (.csv, .json, .tex) or a report (.html); may be repeated");
}

Report reportOnRun(const BenchRun &run, const QStringList &exports)
{
    return withExports({run.toJson(), describeBenchRun(run)}, exports,
                       [&](const QString &path) { return exportRun(run, path); });
}

} // namespace gpudesk
