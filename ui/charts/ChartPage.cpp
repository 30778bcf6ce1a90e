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

QString describeDevices(const QList<Comparison> &comparisons)
{
    QList<std::pair<QString, QString>> devices;
    for (const Comparison &comparison : comparisons) {
        for (const Comparison::Entry &entry : comparison.entries)
            devices.emplaceBack(entry.result.device, entry.result.deviceId);
    }
    return groupedList(devices);
}

QString describeBaselines(const QList<Comparison> &comparisons)
{
    QList<std::pair<QString, QString>> baselines;
    for (const Comparison &comparison : comparisons)
        baselines.emplaceBack(comparison.baseline.variantTitle(), comparison.problem.workloadTitle());
    return groupedList(baselines);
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
        Tr::tr("Against %1, in its fastest verified version: %2.").arg(run.cpuTitle(), describeBaselines(comparisons)),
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
