#include "ui/charts/ChartPage.h"

#include "ui/charts/Plot.h"

#include <cmath>

namespace gpudesk {
namespace {

constexpr double pageMargin = 22;
constexpr double narrowestPage = 480;
constexpr double leastGrowth = 1.02;

} // namespace

ChartPage::ChartPage(const Chart &chart, std::optional<QSizeF> size) : m_title(chart.title)
{
    m_scene.setBackgroundBrush(Theme::light().surface);
    double width = size ? std::max(size->width(), narrowestPage) : usualWidth;
    while (true) {
        const auto height = size ? std::optional(width * size->height() / size->width()) : std::nullopt;
        const double shortage = layOut(chart, width, height);
        if (shortage <= 1)
            return;
        // A wider page wraps fewer lines, so the whole shortage would be too much.
        width = std::ceil(width * std::max(leastGrowth, std::sqrt(shortage)));
    }
}

void ChartPage::paint(QPainter &painter, const QSizeF &size)
{
    painter.setRenderHint(QPainter::Antialiasing);
    m_scene.render(&painter, QRectF({}, size), m_scene.sceneRect(), Qt::IgnoreAspectRatio);
}

/// Returns how many times as large the page would have to be. It is complete if that is at most 1.
double ChartPage::layOut(const Chart &chart, double width, std::optional<double> height)
{
    m_scene.clear();
    const double top = addHead(chart, width - 2 * pageMargin);
    const double frame = top + pageMargin / 2;
    Plot *plot = Plot::make(chart, Theme::light(), width - 2 * pageMargin).release();
    m_scene.addItem(plot);
    m_scene.setSceneRect(0, 0, width, height.value_or(std::ceil(frame + plot->bestHeight())));

    const double shortage =
        std::max((plot->leastWidth() + 2 * pageMargin) / width, (frame + plot->leastHeight()) / size().height());
    if (shortage <= 1) {
        plot->setPos(pageMargin, top);
        plot->draw(size().height() - frame);
    }
    return shortage;
}

/// Returns where it ends.
double ChartPage::addHead(const Chart &chart, double width)
{
    double bottom = pageMargin;
    const auto addParagraph = [&](const Chart::Caption &caption, const QFont &font) {
        QGraphicsSimpleTextItem *item = m_scene.addSimpleText(wrapped(caption.text, width, font), font);
        item->setBrush(colorOf(Theme::light(), caption.tone));
        item->setPos(pageMargin, bottom);
        bottom += item->boundingRect().height() + 4;
    };
    addParagraph({chart.title}, chartFont(19, QFont::DemiBold));
    for (const Chart::Caption &caption : chart.captions)
        addParagraph(caption, chartFont(12, caption.tone >= Tone::Warning ? QFont::DemiBold : QFont::Normal));
    return bottom + 6;
}

} // namespace gpudesk
