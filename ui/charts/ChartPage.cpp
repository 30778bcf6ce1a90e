#include "ui/charts/ChartPage.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "ui/charts/SpeedupChart.h"

#include <QGraphicsLayout>
#include <QGraphicsTextItem>
#include <QTextDocument>

namespace gpudesk {
namespace {

constexpr int pageWidth = 900;
constexpr int pageMargin = 22;

QString describeDevices(const QList<Comparison> &comparisons)
{
    QStringList devices;
    for (const Comparison &comparison : comparisons) {
        for (const Comparison::Entry &entry : comparison.entries)
            devices << QString("%1 (%2)").arg(entry.result.device, entry.result.deviceId);
    }
    devices.removeDuplicates();
    return devices.join(", ");
}

QString describeBaselines(const QList<Comparison> &comparisons)
{
    QStringList baselines;
    for (const Comparison &comparison : comparisons)
        baselines << QString("%1: %2").arg(comparison.problem.workloadTitle(), comparison.baseline.variantTitle());
    baselines.removeDuplicates();
    return baselines.join(", ");
}

} // namespace

ChartPage::ChartPage(const BenchRun &run) : m_bottom(pageMargin)
{
    const Theme &theme = Theme::light();
    const QList<Comparison> comparisons = compareWithCpu(run);
    addParagraph(title(), chartFont(19, QFont::DemiBold), theme.text);
    addParagraph(joinDotted({describeDevices(comparisons), run.host, formatIso(run.startedAt).section('T', 0, 0)}),
                 chartFont(12), theme.text);
    addParagraph(
        Tr::tr("Baseline: the fastest verified version on %1; %2.").arg(run.cpuTitle(), describeBaselines(comparisons)),
        chartFont(12), theme.muted);
    for (const QString &caveat : run.caveats())
        addParagraph(caveat, chartFont(12, QFont::DemiBold), theme.warning);

    auto *chart = new SpeedupChart(comparisons, theme);
    m_scene.addItem(chart);
    chart->setGeometry(pageMargin, m_bottom, pageWidth - 2 * pageMargin, chart->bestHeight());
    chart->layout()->activate();
    m_scene.setSceneRect(0, 0, pageWidth, std::ceil(chart->geometry().bottom()) + pageMargin / 2.0);
    m_scene.setBackgroundBrush(theme.surface);
}

QString ChartPage::title()
{
    return Tr::tr("Speedup over the CPU");
}

void ChartPage::paint(QPainter &painter)
{
    painter.setRenderHint(QPainter::Antialiasing);
    m_scene.render(&painter, m_scene.sceneRect(), m_scene.sceneRect());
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
