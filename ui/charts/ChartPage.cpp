#include "ui/charts/ChartPage.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/Findings.h"
#include "ui/charts/BarChart.h"

#include <QGraphicsLayout>
#include <QGraphicsTextItem>
#include <QTextDocument>

namespace gpudesk {
namespace {

constexpr int pageWidth = 900;
constexpr int pageMargin = 22;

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

} // namespace

ChartPage::ChartPage(const BenchRun &run, const Bars &bars) : m_title(bars.title), m_bottom(pageMargin)
{
    const Theme &theme = Theme::light();
    addParagraph(m_title, chartFont(19, QFont::DemiBold), theme.text);
    for (const RunHost &host : run.hosts)
        describeHost(run.on(host), host);
    for (const QString &caveat : run.caveats())
        addParagraph(caveat, chartFont(12, QFont::DemiBold), theme.warning);

    auto *chart = new BarChart(bars, theme);
    m_scene.addItem(chart);
    chart->setGeometry(pageMargin, m_bottom, pageWidth - 2 * pageMargin, chart->bestHeight());
    chart->layout()->activate();
    m_scene.setSceneRect(0, 0, pageWidth, std::ceil(chart->geometry().bottom()) + pageMargin / 2.0);
    m_scene.setBackgroundBrush(theme.surface);
}

void ChartPage::paint(QPainter &painter)
{
    painter.setRenderHint(QPainter::Antialiasing);
    m_scene.render(&painter, m_scene.sceneRect(), m_scene.sceneRect());
}

/// `run` has this one host.
void ChartPage::describeHost(const BenchRun &run, const RunHost &host)
{
    if (run.results.isEmpty())
        return;
    const Theme &theme = Theme::light();
    const QString devices = describeDevices(run);
    addParagraph(joinDotted({devices.isEmpty() ? host.cpuTitle() : devices, host.name,
                             formatIso(run.startedAt).section('T', 0, 0)}),
                 chartFont(12), theme.text);
    const QList<Comparison> comparisons = compareWithCpu(run);
    if (comparisons.isEmpty())
        return;
    addParagraph(describeBaselines(host, comparisons), chartFont(12), theme.muted);
    if (const QStringList trial = describeMatlabTrial(run, comparisons.last()); !trial.isEmpty())
        addParagraph(trial.join(' '), chartFont(12), theme.text);
}

void ChartPage::addParagraph(const QString &text, const QFont &font, const QColor &color)
{
    QGraphicsTextItem *item = m_scene.addText(printable(text), font);
    item->document()->setDocumentMargin(0);
    item->setDefaultTextColor(color);
    item->setTextWidth(pageWidth - 2 * pageMargin);
    item->setPos(pageMargin, m_bottom);
    m_bottom += item->boundingRect().height() + 4;
}

} // namespace gpudesk
