#include "ui/results/ResultTable.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QSet>

#include <algorithm>

namespace gpudesk {
namespace {

QList<TextTable::Column> resultColumns()
{
    using Kind = TextTable::Column::Kind;
    return {{Tr::tr("Version"), Kind::Wide},
            {Tr::tr("Median"), Kind::Number},
            {Tr::tr("Spread"), Kind::Number},
            {Tr::tr("Rate"), Kind::Number},
            {Tr::tr("Of peak"), Kind::Number}};
}

QString percentage(std::optional<double> share, int decimals)
{
    return formatReading(share ? std::optional(*share * 100) : std::nullopt, "%", decimals);
}

/// The back ends through which the run used several devices.
QSet<QString> crowdedBackends(const BenchRun &run)
{
    QHash<QString, QString> firstDevices;
    QSet<QString> crowded;
    for (const BenchResult &result : run.results) {
        if (!firstDevices.contains(result.backend))
            firstDevices.insert(result.backend, result.deviceId);
        else if (firstDevices.value(result.backend) != result.deviceId)
            crowded << result.backend;
    }
    return crowded;
}

/// But wrong answers come before all, so that none is scrolled out of sight.
QList<BenchResult> fastestFirst(QList<BenchResult> results)
{
    std::ranges::stable_sort(results, std::greater(),
                             [](const BenchResult &result) { return std::pair(!result.verified, result.rate); });
    return results;
}

TextTable::Row rowOf(const QString &name, const BenchResult &result)
{
    const QString toolTip = QStringList{name, result.device, result.problem, result.disturbance}.join('\n').trimmed();
    if (!result.verified)
        return {{name, {}, {}, Tr::tr("wrong answer")}, toolTip, Tone::Bad};
    if (!result.rate)
        return {{name, {}, {}, Tr::tr("not measured")}, toolTip, Tone::Warning};
    const bool isDisturbed = !result.disturbance.isEmpty();
    return {{isDisturbed ? Tr::tr("%1 (disturbed)").arg(name) : name, formatSeconds(result.medianSeconds),
             percentage(result.spread, 1), result.rateTitle(), percentage(result.shareOfPeak, 0)},
            toolTip,
            isDisturbed ? std::optional(Tone::Warning) : std::nullopt};
}

TextTable::Row rowOf(const QString &name, const SkippedVersion &skipped)
{
    const QString failure = skipped.diagnostics ? Tr::tr("does not compile") : Tr::tr("failed");
    return {{name, {}, {}, skipped.failed ? failure : Tr::tr("skipped")},
            skipped.shortReason(),
            skipped.failed ? Tone::Bad : Tone::Neutral};
}

} // namespace

ResultTable::ResultTable(const QString &objectName, const QString &whenEmpty)
    : TextTable(objectName, resultColumns(), whenEmpty)
{
    setAccessibleName(Tr::tr("Results"));
}

void ResultTable::follow(const BenchRun &run)
{
    if (run.id != m_followed.runId)
        m_followed = {run.id};
    const auto addRows = [&](const auto &versions, qsizetype &count) {
        for (; count < versions.size(); ++count) {
            const auto &version = versions[count];
            const QString device = version.backend == "cpu" ? QString() : version.deviceLabel();
            m_followed.rows << rowOf(joinDotted({run.hostLabel(version.host), version.title(), device}), version);
        }
    };
    addRows(run.results, m_followed.resultCount);
    addRows(run.skipped, m_followed.skippedCount);
    setRows(m_followed.rows);
}

void ResultTable::showProblem(const BenchRun &run, const Version &problem)
{
    const QSet<QString> crowded = crowdedBackends(run);
    QList<Row> rows;
    const auto addRows = [&](const auto &versions) {
        for (const auto &version : versions) {
            const QString device = crowded.contains(version.backend) ? version.deviceLabel() : QString();
            if (version.solvesSameProblem(problem))
                rows << rowOf(joinDotted({version.implementationTitle(), device}), version);
        }
    };
    addRows(fastestFirst(run.results));
    addRows(run.skipped);
    setRows(rows);
}

} // namespace gpudesk

#include "moc_ResultTable.cpp"
