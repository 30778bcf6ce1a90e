#include "core/compare/Tables.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/Devices.h"

#include <algorithm>

namespace gpudesk {
namespace {

using ColumnKind = Table::Column::Kind;

QString figureCell(std::optional<double> value, const QString &suffix, const QLocale &locale)
{
    return value ? formatFigure(*value, locale) + suffix : unknownMark();
}

QString rateCell(const std::optional<BenchResult> &result, const QLocale &locale)
{
    return result ? figureCell(result->rate, ' ' + result->unit, locale) : unknownMark();
}

QString percentCell(std::optional<double> share, int decimals, const QLocale &locale)
{
    return share ? locale.toString(100 * *share, 'f', decimals) + " %" : unknownMark();
}

QString sizeCell(const Version &version, const QLocale &locale)
{
    const QString rows = locale.toString(version.size);
    return version.columns > 0 ? rows + " × " + locale.toString(version.columns) : rows;
}

QString versionCell(const Version &version)
{
    if (version.isOnOneDevice())
        return version.deviceId + ' ' + version.variantTitle();
    return version.backendTitle() + ", " + version.deviceLabel();
}

/// What `describe` says of each side that is there, once if it is the same.
template <typename Describe>
QString ofBothSides(const Matchup::Row &row, Describe describe)
{
    const QString first = describe(row.problem());
    const QString second = row.second ? describe(*row.second) : first;
    return first == second ? first : first + " / " + second;
}

Table::Row resultRowOf(const BenchRun &run, const BenchResult &result, const QLocale &locale)
{
    const Speedup speedup = run.speedupOf(result);
    QStringList notes{result.verified ? QString() : Tr::tr("Wrong answer."), result.problem};
    if (!result.disturbance.isEmpty())
        notes << Tr::tr("Disturbed. %1").arg(result.disturbance);
    return {{result.workloadTitle(), sizeCell(result, locale), versionCell(result),
             formatSeconds(result.medianSeconds, locale), percentCell(result.spread, 1, locale),
             rateCell(result, locale), figureCell(speedup.kernelOnly, "×", locale),
             figureCell(speedup.withTransfers, "×", locale), notes.join(' ').simplified()},
            !isSound(result)};
}

Table::Row skippedRowOf(const SkippedVersion &skipped, const QLocale &locale)
{
    const QString note = skipped.failed ? Tr::tr("Failed. %1") : Tr::tr("Skipped. %1");
    const bool isOfPeaks = skipped.workload.isEmpty();
    return {QStringList{isOfPeaks ? Tr::tr("peak rates") : skipped.workloadTitle(),
                        isOfPeaks ? QString() : sizeCell(skipped, locale), versionCell(skipped)}
                << QStringList(5, unknownMark()) << note.arg(skipped.shortReason()),
            skipped.failed};
}

/// Gathers the rows of each problem where the first of them stands.
void groupByProblem(QList<Table::Row> &rows)
{
    QHash<QStringList, qsizetype> order;
    for (const Table::Row &row : std::as_const(rows))
        order.insert(row.cells.first(2), order.value(row.cells.first(2), order.size()));
    std::ranges::stable_sort(rows, {}, [&](const Table::Row &row) { return order.value(row.cells.first(2)); });
}

/// `run` has one host.
Table tableOfHost(const BenchRun &run, const QLocale &locale)
{
    Table table{
        Tr::tr("Benchmarks on %1, %2").arg(run.hosts.value(0).name, formatIso(run.startedAt).section('T', 0, 0)),
        {{Tr::tr("Workload"), ColumnKind::Key},
         {Tr::tr("Size"), ColumnKind::Key},
         {Tr::tr("Version")},
         {Tr::tr("Median"), ColumnKind::Number},
         {Tr::tr("Spread"), ColumnKind::Number},
         {Tr::tr("Rate"), ColumnKind::Number},
         {Tr::tr("Speedup"), ColumnKind::Number},
         {Tr::tr("With transfers"), ColumnKind::Number},
         {Tr::tr("Note"), ColumnKind::Note}}};
    for (const BenchResult &result : run.results)
        table.rows << resultRowOf(run, result, locale);
    for (const SkippedVersion &skipped : run.skipped)
        table.rows << skippedRowOf(skipped, locale);
    groupByProblem(table.rows);
    table.notes << joinDotted(describeDevicesIn(run))
                << Tr::tr("Speedups are over the fastest verified CPU version on the same host. The spread is the "
                          "interquartile range of the samples as a share of their median.")
                << run.caveats();
    return table;
}

QJsonObject peaksOf(const RunHost &host, const QString &deviceId)
{
    for (const auto &peaks : host.peaks) {
        if (peaks.toObject().value("device_id") == deviceId)
            return peaks.toObject();
    }
    return {};
}

} // namespace

QString describeVersions(const Matchup::Row &row)
{
    return ofBothSides(row, versionCell);
}

QString describeSizes(const Matchup::Row &row, const QLocale &locale)
{
    return ofBothSides(row, [&](const Version &version) { return sizeCell(version, locale); });
}

QList<Table> tablesOfHosts(const BenchRun &run, const QLocale &locale)
{
    QList<Table> tables;
    for (const RunHost &host : run.hosts)
        tables << tableOfHost(run.on(host), locale);
    return tables;
}

Table tableOf(const Matchup &matchup, const QLocale &locale)
{
    Table table{matchup.title(),
                {{Tr::tr("Workload"), ColumnKind::Key},
                 {Tr::tr("Size"), ColumnKind::Key},
                 {Tr::tr("Version")},
                 {Tr::tr("A"), ColumnKind::Number},
                 {Tr::tr("B"), ColumnKind::Number},
                 {Tr::tr("Unit"), ColumnKind::Key},
                 {Tr::tr("A / B"), ColumnKind::Number},
                 {Tr::tr("Noise"), ColumnKind::Number},
                 {Tr::tr("Verdict")},
                 {Tr::tr("Note"), ColumnKind::Note}}};
    for (const Matchup::Row &row : matchup.rows) {
        if (row.verdict == Judgement::Unmatched)
            continue;
        const BenchResult first = row.first.value_or(BenchResult());
        const BenchResult second = row.second.value_or(BenchResult());
        std::optional<double> ratio;
        std::optional<double> noise;
        if (row.ratio)
            ratio = row.ratio->value;
        if (row.isJudged())
            noise = row.ratio->noise;
        table.rows.append({{row.problem().workloadTitle(), describeSizes(row, locale), describeVersions(row),
                            figureCell(first.rate, {}, locale), figureCell(second.rate, {}, locale),
                            first.rate ? first.unit : second.unit, figureCell(ratio, "×", locale),
                            percentCell(noise, 0, locale), titleOf(row.verdict), row.note},
                           !row.isJudged()});
    }
    table.notes << matchup.legend() << Tr::tr("Rates are for the kernel only. The verdict is on A.")
                << matchup.unmatched() << matchup.caveats();
    return table;
}

Table tableOf(const Ranking &ranking, const QLocale &locale)
{
    Table table{
        Tr::tr("The lab's GPUs at %1, size %2").arg(ranking.problem.workloadTitle(), sizeCell(ranking.problem, locale)),
        {{Tr::tr("Place"), ColumnKind::Number},
         {Tr::tr("GPU")},
         {Tr::tr("Model")},
         {Tr::tr("Rate"), ColumnKind::Number},
         {Tr::tr("Of best"), ColumnKind::Number},
         {Tr::tr("Note"), ColumnKind::Note}}};
    for (const Standing &each : ranking.standings) {
        const bool isTied = std::ranges::count(ranking.standings, each.place, &Standing::place) > 1;
        const QString place = (isTied ? "=" : "") + QString::number(each.place);
        table.rows.append(
            {{each.result ? place : unknownMark(), each.title(), shortGpuName(each.card.name),
              rateCell(each.result, locale), percentCell(ranking.shareOfBest(each), 0, locale), each.describeSource()},
             !each.result});
    }
    table.notes << Tr::tr("Rates are for the kernel only. Cards within noise of each other share a place.");
    if (!ranking.caveat.isEmpty())
        table.notes << ranking.caveat;
    return table;
}

Table hardwareOf(const BenchRun &run)
{
    const RunHost host = run.hosts.value(0);
    Table table{host.name,
                {{Tr::tr("Device")},
                 {Tr::tr("Name")},
                 {Tr::tr("Driver")},
                 {Tr::tr("Memory"), ColumnKind::Number},
                 {Tr::tr("Copy, GB/s"), ColumnKind::Number},
                 {Tr::tr("FP32, GFLOP/s"), ColumnKind::Number},
                 {Tr::tr("FP64, GFLOP/s"), ColumnKind::Number}}};
    const QList<Device> listed = json::list(host.devices, Device::fromJson);
    for (const Version &used : devicesIn(run)) {
        const Device device = listed.value(std::ranges::find(listed, used.deviceId, &Device::id) - listed.begin());
        const auto gib = device.memoryBytes ? std::optional(*device.memoryBytes / (1 << 30)) : std::nullopt;
        QStringList cells{used.deviceId, hardwareNameOf(host, used), device.driver, formatReading(gib, "GiB", 1)};
        for (const char *peak : {"copy_gb_s", "fp32_gflop_s", "fp64_gflop_s"})
            cells << figureCell(json::number(peaksOf(host, used.deviceId).value(peak)), {}, {});
        table.rows.append({cells});
    }

    QStringList software{host.runner["compiler"].toString(), host.runner["cpu"]["isa"].toString()};
    for (const BenchResult &result : run.results)
        software << result.reported["kernel_compiler"].toString() << result.reported["library"].toString();
    software.removeDuplicates();
    table.notes << Tr::tr("Run %1, started %2, with gpudesk-runner %3. The peaks are measured, not the makers'.")
                       .arg(run.id, formatIso(run.startedAt), host.runner["version"].toString(unknownMark()));
    if (const QString list = joinDotted(software); !list.isEmpty())
        table.notes << Tr::tr("Compilers, instruction set and libraries: %1").arg(list);
    if (!host.environment.isEmpty())
        table.notes << Tr::tr("Environment: %1").arg(host.environment);
    table.notes << run.unavailableBackends();
    return table;
}

} // namespace gpudesk
