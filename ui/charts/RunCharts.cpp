#include "ui/charts/RunCharts.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/Findings.h"
#include "ui/charts/Drafts.h"

#include <QRegularExpression>

#include <algorithm>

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
QList<Chart::Caption> captionsOfHost(const BenchRun &run, const RunHost &host)
{
    if (run.results.isEmpty())
        return {};
    const QString devices = describeDevices(run);
    QList<Chart::Caption> captions{{joinDotted(
        {devices.isEmpty() ? host.cpuTitle() : devices, host.name, formatIso(run.startedAt).section('T', 0, 0)})}};
    const QList<Comparison> comparisons = compareWithCpu(run);
    if (comparisons.isEmpty())
        return captions;
    captions.append({describeBaselines(host, comparisons), Tone::Neutral});
    if (const QStringList trial = describeMatlabTrial(run, comparisons.last()); !trial.isEmpty())
        captions.append({trial.join(' ')});
    return captions;
}

} // namespace

QList<Chart::Caption> captionsOf(const BenchRun &run)
{
    QList<Chart::Caption> captions;
    for (const RunHost &host : run.hosts)
        captions += captionsOfHost(run.on(host), host);
    for (const QString &caveat : run.caveats())
        captions.append({caveat, Tone::Warning});
    return captions;
}

QList<ChartKind> ChartKind::all()
{
    return {{"speedup", Tr::tr("Speedup"), false, false, speedupChart}};
}

Result<ChartKind> ChartKind::named(const QString &name)
{
    QStringList names;
    for (const ChartKind &kind : all()) {
        if (kind.name == name)
            return kind;
        names << kind.name;
    }
    return Error::badArguments(Tr::tr("There is no chart \"%1\". The charts are: %2.").arg(name, names.join(", ")));
}

Chart ChartKind::chartOf(const ChartSource &source) const
{
    Chart chart = draft(source);
    chart.captions = captionsOf(source.run);
    return chart;
}

Result<Version> problemNamed(const BenchRun &run, const QString &words)
{
    static const QRegularExpression separator("[ ,:]");
    const QStringList wanted = words.toLower().split(separator, Qt::SkipEmptyParts);
    std::optional<Version> found;
    QStringList titles;
    for (const Version &problem : run.problems()) {
        titles << problem.workloadTitle();
        const QStringList own{problem.workload, problem.operation, problem.precision, problem.host.toLower()};
        const bool matches = std::ranges::all_of(wanted, [&](const QString &word) { return own.contains(word); });
        if (matches && (!found || (problem.doesSameWork(*found) && problem.extent() > found->extent())))
            found = problem;
    }
    if (found)
        return *found;
    titles.removeDuplicates();
    return Error::badArguments(Tr::tr("The run has no workload \"%1\". It has: %2.").arg(words, titles.join(", ")));
}

} // namespace gpudesk
