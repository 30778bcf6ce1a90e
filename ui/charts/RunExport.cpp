#include "ui/charts/RunExport.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"
#include "core/bench/Comparison.h"
#include "core/bench/RunCsv.h"
#include "core/bench/RunFile.h"
#include "core/compare/Latex.h"
#include "core/compare/ReportPage.h"
#include "ui/charts/CompareCharts.h"
#include "ui/charts/RunCharts.h"

#include <QDir>

namespace gpudesk {
namespace {

/// A report of more kinds of work draws a chart of one workload only for the most telling.
constexpr int mostWorkloadsInDetail = 4;

/// How to make each file of one subject. Only the one that is asked for is made.
struct ExportFormats
{
    std::function<Chart()> chart;
    std::function<QByteArray()> csv;
    std::function<QJsonObject()> json;
    std::function<QList<Table>(const QLocale &)> tables;
    std::function<Result<QByteArray>()> report;
};

QString formatOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

Result<QByteArray> renderReport(const ReportPage &page, QList<Chart> charts)
{
    QList<QByteArray> images;
    for (Chart &chart : charts) {
        if (chart.isEmpty())
            continue;
        chart.captions.clear(); // The page says all that once.
        const Result<QByteArray> image = renderChart(chart, ImageFormat::Svg);
        if (!image)
            return image.error();
        images << *image;
    }
    return page.toHtml(images);
}

QList<Chart> reportChartsOf(const BenchRun &run)
{
    QList<std::optional<Version>> details;
    for (const Comparison &comparison : largestOf(compareWithCpu(run)))
        details << comparison.problem;
    if (details.isEmpty() || details.size() > mostWorkloadsInDetail)
        details = {std::nullopt};

    QList<Chart> charts;
    for (const ChartKind &kind : ChartKind::all()) {
        if (kind.needsOtherRuns)
            continue;
        for (const std::optional<Version> &problem : kind.showsOneWorkload ? details : details.first(1))
            charts << kind.chartOf({run, kind.showsOneWorkload ? problem : std::nullopt});
    }
    return charts;
}

template <typename Subject>
ExportFormats formatsOf(const Subject &subject)
{
    return {.chart = [&] { return chartOf(subject); },
            .csv = [&] { return subject.toCsv(); },
            .json = [&] { return subject.toJson(); },
            .tables = [&](const QLocale &locale) { return QList{tableOf(subject, locale)}; },
            .report = [&] { return renderReport(ReportPage::of(subject), {chartOf(subject)}); }};
}

Result<> exportFormats(const ExportFormats &formats, const QString &path, const ImageOptions &options)
{
    if (Result<> checked = checkExportPath(path); !checked)
        return checked;
    const QString format = formatOf(path);
    if (format == "csv")
        return writeFile(path, formats.csv());
    if (format == "json")
        return writeFile(path, formatRunFile(formats.json()));
    if (format == "tex")
        return writeFile(path, tablesToLatex(formats.tables(QLocale::c())));
    if (format == "html") {
        const Result<QByteArray> report = formats.report();
        return report ? writeFile(path, *report) : report.error();
    }
    return exportChart(formats.chart(), path, options);
}

} // namespace

Result<> checkExportPath(const QString &path)
{
    if (!QStringList{"png", "svg", "pdf", "csv", "json", "tex", "html"}.contains(formatOf(path))) {
        return Error::badArguments(
            Tr::tr("Cannot export to %1: the name must end in .png, .svg, .pdf, .csv, .json, .tex or .html.")
                .arg(path));
    }
    const QFileInfo folder(QFileInfo(path).absolutePath());
    if (!folder.isDir())
        return Error::badArguments(Tr::tr("Cannot export to %1: there is no folder %2.").arg(path, folder.filePath()));
    if (!folder.isWritable())
        return Error::badArguments(
            Tr::tr("Cannot export to %1: you may not write in %2.").arg(path, folder.filePath()));
    return Done();
}

Result<> exportRun(const BenchRun &run, const QString &path)
{
    return exportFormats({.chart = [&] { return ChartKind::all().constFirst().chartOf({run}); },
                          .csv = [&] { return runToCsv(run); },
                          .json = [&] { return run.toJson(); },
                          .tables = [&](const QLocale &locale) { return tablesOfHosts(run, locale); },
                          .report = [&] { return renderReport(ReportPage::of(run), reportChartsOf(run)); }},
                         path, {});
}

Result<> exportMatchup(const Matchup &matchup, const QString &path, const ImageOptions &options)
{
    return exportFormats(formatsOf(matchup), path, options);
}

Result<> exportRanking(const Ranking &ranking, const QString &path, const ImageOptions &options)
{
    return exportFormats(formatsOf(ranking), path, options);
}

} // namespace gpudesk
