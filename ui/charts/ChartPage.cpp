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

constexpr int pageMargin = 22;

} // namespace

ChartPage::ChartPage(const Chart &chart, std::optional<QSizeF> size)
    : m_title(chart.title), m_width(size ? size->width() : usualWidth), m_bottom(pageMargin)
{
    const Theme &theme = Theme::light();
    addParagraph(m_title, chartFont(19, QFont::DemiBold), theme.text);
    for (const Chart::Caption &caption : chart.captions + chart.notes)
        addParagraph(caption.text, chartFont(12), caption.tone ? theme.colorOf(*caption.tone) : theme.text);

    const auto *bars = std::get_if<Bars>(&chart.plot);
    auto *plot = new BarChart(bars ? *bars : Bars(), theme);
    m_scene.addItem(plot);
    const double height = size ? size->height() - m_bottom - pageMargin / 2.0 : plot->bestHeight();
    plot->setGeometry(pageMargin, m_bottom, m_width - 2 * pageMargin, height);
    plot->layout()->activate();
    m_scene.setSceneRect(0, 0, m_width, std::ceil(plot->geometry().bottom()) + pageMargin / 2.0);
    m_scene.setBackgroundBrush(theme.surface);
}

void ChartPage::paint(QPainter &painter, const QSizeF &size)
{
    painter.setRenderHint(QPainter::Antialiasing);
    m_scene.render(&painter, QRectF({}, size), m_scene.sceneRect());
}

void ChartPage::addParagraph(const QString &text, const QFont &font, const QColor &color)
{
    QGraphicsTextItem *item = m_scene.addText(printable(text), font);
    item->document()->setDocumentMargin(0);
    item->setDefaultTextColor(color);
    item->setTextWidth(m_width - 2 * pageMargin);
    item->setPos(pageMargin, m_bottom);
    m_bottom += item->boundingRect().height() + 4;
}

} // namespace gpudesk
