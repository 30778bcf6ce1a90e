#include "ui/results/ResultTable.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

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

/// Whether the run used another device through the same back end.
bool hasSibling(const BenchRun &run, const Version &version)
{
    return std::ranges::any_of(run.results, [&](const BenchResult &other) {
        return other.backend == version.backend && other.deviceId != version.deviceId;
    });
}

TextTable::Row rowOf(const QString &name, const BenchResult &result)
{
    const QString toolTip = QStringList{result.device, result.problem, result.disturbance}.join('\n').trimmed();
    if (!result.verified)
        return {{name, {}, {}, Tr::tr("wrong answer")}, toolTip, Tone::Bad};
    if (!result.rate)
        return {{name, {}, {}, Tr::tr("not measured")}, toolTip, Tone::Warning};
    const bool isDisturbed = !result.disturbance.isEmpty();
    return {{isDisturbed ? Tr::tr("%1 (disturbed)").arg(name) : name, formatSeconds(result.medianSeconds),
             percentage(result.spread, 1), formatFigure(*result.rate) + ' ' + result.unit,
             percentage(result.shareOfPeak, 0)},
            toolTip,
            isDisturbed ? std::optional(Tone::Warning) : std::nullopt};
}

TextTable::Row rowOf(const QString &name, const SkippedVersion &skipped)
{
    return {{name, {}, {}, skipped.failed ? Tr::tr("failed") : Tr::tr("skipped")},
            skipped.reason,
            skipped.failed ? Tone::Bad : Tone::Neutral};
}

} // namespace

ResultTable::ResultTable(const QString &objectName, const QString &whenEmpty)
    : TextTable(objectName, resultColumns(), whenEmpty)
{
    setAccessibleName(Tr::tr("Results"));
}

void ResultTable::showRun(const BenchRun &run)
{
    showVersions(run, std::nullopt);
}

void ResultTable::showProblem(const BenchRun &run, const Version &problem)
{
    showVersions(run, problem);
}

void ResultTable::showVersions(const BenchRun &run, const std::optional<Version> &problem)
{
    QList<Row> rows;
    const auto addRows = [&](const auto &versions) {
        for (const auto &version : versions) {
            const QString device = hasSibling(run, version) ? version.deviceId : QString();
            if (!problem || version.solvesSameProblem(*problem))
                rows << rowOf(joinDotted({problem ? version.implementationTitle() : version.title(), device}), version);
        }
    };
    addRows(run.results);
    addRows(run.skipped);
    setRows(rows);
}

} // namespace gpudesk

#include "moc_ResultTable.cpp"
