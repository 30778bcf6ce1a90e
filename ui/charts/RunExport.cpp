#include "ui/charts/RunExport.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/RunCsv.h"
#include "core/bench/RunFile.h"
#include "core/compare/Latex.h"
#include "core/compare/ReportPage.h"
#include "ui/charts/CompareCharts.h"
#include "ui/charts/Figures.h"
#include "ui/charts/RunCharts.h"

#include <QDir>

namespace gpudesk {
namespace {

/// Up to this many kinds of work, a report has every chart of each.
constexpr qsizetype mostWorkInFull = 4;
/// The whole suite on one host is within this. Beyond it, the charts of each would fill dozens of pages.
constexpr qsizetype mostWorkInBrief = 60;

struct ReportDraft
{
    ReportPage page;
    QList<Chart> charts;
};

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

Result<QList<QByteArray>> withFigure(QList<QByteArray> figures, Chart chart)
{
    if (chart.isEmpty())
        return figures;
    chart.captions.clear(); // The page says all that once.
    const Result<QByteArray> image = renderChart(chart, ImageFormat::Svg);
    if (!image)
        return image.error();
    return figures << *image;
}

Result<QByteArray> renderReport(const ReportDraft &draft)
{
    QList<QByteArray> figures;
    for (const Chart &chart : draft.charts) {
        const Result<QList<QByteArray>> more = withFigure(figures, chart);
        if (!more)
            return more.error();
        figures = *more;
    }
    return draft.page.toHtml(figures);
}

/// `time` says what `rate` does, and `energy` little more than `ladder`, so those are the first to be drawn only once.
bool isDrawnForEach(const ChartKind &kind, qsizetype kindsOfWork)
{
    const bool isBrief = kind.name == "rate" || kind.name == "ladder";
    return kind.showsOneWorkload && kindsOfWork <= (isBrief ? mostWorkInBrief : mostWorkInFull);
}

ReportDraft draftReport(const BenchRun &run)
{
    const QList<Version> problems = largestProblems(run);
    ReportDraft draft{ReportPage::of(run), {}};
    for (const ChartKind &kind : ChartKind::all()) {
        if (kind.needsOtherRuns)
            continue;
        if (!isDrawnForEach(kind, problems.size())) {
            draft.charts << kind.chartOf({run});
            continue;
        }
        for (const Version &problem : problems) {
            Chart &chart = draft.charts.emplaceBack(kind.chartOf({run, problem}));
            chart.title = joinDotted({chart.title, run.hostLabel(problem.host)});
        }
    }
    return draft;
}

template <typename Subject>
ExportFormats formatsOf(const Subject &subject)
{
    return {.chart = [&] { return chartOf(subject); },
            .csv = [&] { return subject.toCsv(); },
            .json = [&] { return subject.toJson(); },
            .tables = [&](const QLocale &locale) { return QList{tableOf(subject, locale)}; },
            .report =
                [&] {
                    return renderReport({ReportPage::of(subject), {chartOf(subject)}});
                }};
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
                          .report = [&] { return renderReport(draftReport(run)); }},
                         path, {});
}

Reply<> exportRunOn(Worker &worker, const BenchRun &run, const QString &path)
{
    if (imageFormatOf(path))
        return exportRun(run, path);
    if (formatOf(path) != "html")
        return worker.run([run, path] { return exportRun(run, path); });
    return worker.run([run] { return Result(draftReport(run)); })
        .andThen(&worker, [&worker, path](const ReportDraft &draft) {
            // Qt Charts draws only on this thread, so each chart takes a turn of the event loop.
            Reply<QList<QByteArray>> figures = QList<QByteArray>();
            for (const Chart &chart : draft.charts)
                figures = figures.andThen(&worker, [chart](const auto &drawn) { return withFigure(drawn, chart); });
            return figures.andThen(&worker, [&worker, path, page = draft.page](const QList<QByteArray> &drawn) {
                return worker.run([=] { return writeFile(path, page.toHtml(drawn)); });
            });
        });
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
