#include "core/compare/ReportPage.h"

#include "core/base/Html.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/Findings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpudesk {
namespace {

QStringList describeMethod()
{
    return {
        Tr::tr("Inputs are seeded and random. Each version's answer is checked before the timing and again after "
               "it, and a wrong answer gets no figures."),
        Tr::tr("A time is the median of repeated samples, with the caches flushed before each. Kernels are timed by "
               "the device's own events, and the CPU by the host's clock. Compiling, allocating and warming up are "
               "outside the timer."),
        Tr::tr("A time with transfers covers the inputs going up, the kernel and the outputs coming back, as a "
               "whole, on the host's clock, from pinned memory where it can be had."),
        Tr::tr("A sample is dropped when the card reports a thermal or hardware slowdown. A result is disturbed if "
               "another program computed on the card, or others took over a tenth of the processor.")};
}

/// `sentence` with "9.61× at matmul FP32", or with the range where there are several.
QString describeSpeedups(const QList<Comparison> &comparisons, std::optional<double> Speedup::*measure,
                         const QString &sentence)
{
    QList<std::pair<double, QString>> speedups;
    for (const Comparison &comparison : comparisons) {
        if (const std::optional<double> speedup = comparison.best(measure).speedup.*measure)
            speedups.emplaceBack(*speedup, comparison.problem.workloadTitle());
    }
    if (speedups.isEmpty())
        return {};
    std::ranges::sort(speedups);
    const auto at = [](const auto &each) { return Tr::tr("%1 at %2").arg(formatTimes(each.first), each.second); };
    if (speedups.size() == 1)
        return sentence.arg(at(speedups.first()));
    const auto wins = std::ranges::count_if(speedups, [](const auto &each) { return each.first > 1; });
    return sentence.arg(
        Tr::tr("from %1 to %2, and above 1× at %3 of %4 kinds of work")
            .arg(at(speedups.first()), at(speedups.last()), QString::number(wins), QString::number(speedups.size())));
}

/// `run` has one host.
QStringList findingsOfHost(const BenchRun &run)
{
    const QList<Comparison> largest = largestOf(compareWithCpu(run));
    QStringList sentences{
        describeSpeedups(largest, &Speedup::kernelOnly, Tr::tr("Kernel only, the speedup over the CPU is %1.")),
        describeSpeedups(largest, &Speedup::withTransfers, Tr::tr("With transfers it is %1."))};
    sentences << describeFindings(run);
    for (const BenchResult &result : run.results) {
        if (const QString scaling = describeScaling(run, result); !scaling.isEmpty())
            sentences << result.title() + ", " + scaling + '.';
    }
    sentences.removeAll(QString());
    return sentences;
}

Html htmlLines(const QStringList &texts, const char *opening)
{
    Html lines;
    for (const QString &text : texts)
        lines << htmlLine(text, opening);
    return lines;
}

Html htmlTable(const Table &table)
{
    using Kind = Table::Column::Kind;
    Html headings;
    for (const Table::Column &column : table.columns) {
        if (column.kind != Kind::Note)
            headings << Html(column.title).inside(column.kind == Kind::Number ? "th class=number" : "th");
    }
    Html rows;
    for (const Table::Row &row : table.rows) {
        Html cells;
        Html note;
        for (qsizetype i = 0; i < row.cells.size(); ++i) {
            if (table.columns[i].kind == Kind::Note)
                note = htmlLine(row.cells[i], "td colspan=8");
            else
                cells << Html(row.cells[i]).inside(table.columns[i].kind == Kind::Number ? "td class=number" : "td");
        }
        Html group = cells.inside("tr");
        if (!note.isEmpty())
            group << note.inside("tr class=note");
        rows << group.inside(row.isDoubtful ? "tbody class=flag" : "tbody");
    }
    return Html(table.title).inside("h3") << (headings.inside("tr").inside("thead") << rows).inside("table")
                                          << htmlLines(table.notes, "p class=muted");
}

Html htmlTables(const QList<Table> &tables)
{
    Html all;
    for (const Table &table : tables)
        all << htmlTable(table);
    return all;
}

/// Ids are the whole page's, and every chart counts its own from the start.
Html htmlFigure(const QByteArray &svg, qsizetype number)
{
    // Text has its quotation marks escaped, so only attributes match.
    static const QRegularExpression idOrReference(R"re((\sid="|="url\(#|href="#))re");
    QString markup = QString::fromUtf8(svg.mid(svg.indexOf("<svg")));
    return Html::ofMarkup(markup.replace(idOrReference, QString(R"(\1chart)") + QString::number(number) + '-'))
        .inside("figure");
}

Html htmlSection(const QString &title, const Html &contents)
{
    return contents.isEmpty() ? Html() : Html(title).inside("h2") << contents;
}

} // namespace

ReportPage ReportPage::of(const BenchRun &run)
{
    ReportPage page;
    QStringList hosts;
    for (const RunHost &host : run.hosts) {
        const BenchRun part = run.on(host);
        hosts << host.name;
        page.subtitles << run.about(host.name, joinDotted(describeDevicesIn(part)));
        for (const QString &finding : findingsOfHost(part))
            page.findings << run.about(host.name, finding);
        page.hardware << hardwareOf(part);
    }
    page.title = Tr::tr("Benchmarks on %1").arg(hosts.join(", "));
    page.subtitles << joinDotted({run.name, Tr::tr("Run %1, started %2").arg(run.id, formatIso(run.startedAt))});
    page.caveats = run.caveats();
    page.tables = tablesOfHosts(run);
    page.method << describeMethod()
                << Tr::tr("The baseline of a speedup is the fastest verified CPU version of the same problem on the "
                          "same host. Versions that are slow on purpose are never the baseline.");
    return page;
}

ReportPage ReportPage::of(const Matchup &matchup)
{
    ReportPage page{matchup.title(),
                    matchup.legend(),
                    matchup.caveats(),
                    matchup.findings() + matchup.unmatched(),
                    {tableOf(matchup)},
                    {hardwareOf(matchup.first.run), hardwareOf(matchup.second.run)},
                    describeMethod() << describeNoiseRule()};
    page.hardware[0].title = Tr::tr("A: %1").arg(matchup.first.place());
    page.hardware[1].title = Tr::tr("B: %1").arg(matchup.second.place());
    return page;
}

ReportPage ReportPage::of(const Ranking &ranking)
{
    const Table table = tableOf(ranking);
    return {.title = table.title,
            .tables = {table},
            .method =
                describeMethod() << Tr::tr("A card's figure is that of its fastest version, and a version's is its "
                                           "latest result that is verified and undisturbed.")
                                 << describeNoiseRule()};
}

QByteArray ReportPage::toHtml(const QList<QByteArray> &charts) const
{
    Html figures;
    for (qsizetype i = 0; i < charts.size(); ++i)
        figures << htmlFigure(charts[i], i + 1);
    const auto list = [](const QStringList &texts) {
        return texts.isEmpty() ? Html() : htmlLines(texts, "li").inside("ul");
    };

    Html body = Html(title).inside("h1");
    body << htmlLines(subtitles, "p class=muted") << htmlLines(caveats, "p class=flag")
         << htmlSection(Tr::tr("Findings"), list(findings)) << htmlSection(Tr::tr("Hardware"), htmlTables(hardware))
         << htmlSection(Tr::tr("Method"), list(method)) << htmlSection(Tr::tr("Charts"), figures)
         << htmlSection(Tr::tr("Figures"), htmlTables(tables));
    return htmlPage(title, "pages/report.css", body);
}

} // namespace gpudesk
