#include "ui/charts/Plot.h"

#include "core/base/Tr.h"
#include "ui/charts/BarPlot.h"
#include "ui/charts/Glyphs.h"
#include "ui/charts/LinePlot.h"
#include "ui/widgets/Controls.h"

#include <QGraphicsLayout>
#include <QValueAxis>

#include <algorithm>

namespace gpudesk {
namespace {

/// Below the plot. The gap clears the lower half of the other axis' lowest label.
constexpr double tickLabelsGap = 8;
constexpr double tickLabelsHeight = 25;
constexpr double paragraphGap = 4;
constexpr double keyGap = 16;
/// Below and above the series.
constexpr double gridZ = 1;
constexpr double overlayZ = 20;

} // namespace

QColor colorOf(const Theme &theme, std::optional<Tone> tone)
{
    return tone ? theme.colorOf(*tone) : theme.text;
}

std::unique_ptr<Plot> Plot::make(const Chart &chart, const Theme &theme, double width, const QRectF &zoom)
{
    if (std::holds_alternative<Bars>(chart.plot))
        return std::make_unique<BarPlot>(chart, theme, width, zoom);
    return std::make_unique<LinePlot>(chart, theme, width, zoom);
}

Plot::Plot(const Chart &chart, const QString &xTitle, const Theme &theme, double width)
    : m_theme(theme), m_width(width), m_xTitle(wrapped(xTitle, width - labelGap)), m_notes(chart.notes)
{
    for (Chart::Caption &note : m_notes)
        note.text = wrapped(note.text, width - labelGap);
    layout()->setContentsMargins(0, 0, 0, 0);
    setBackgroundVisible(false);
    legend()->hide();
}

void Plot::draw(double height)
{
    const QRectF whole(0, 0, m_width, height);
    const QRectF area = addSeriesIn(whole.adjusted(0, m_headHeight, 0, -footHeight()));
    setMargins(QMarginsF(area.left(), area.top(), m_width - area.right(), height - area.bottom()).toMargins());
    resize(whole.size());
    layout()->activate();
    annotate();
    addFoot();
}

double Plot::footHeight() const
{
    double height = tickLabelsHeight + sizeOfText(m_xTitle).height() + 2 * paragraphGap;
    for (const Chart::Caption &note : m_notes)
        height += sizeOfText(note.text).height() + paragraphGap;
    return height;
}

void Plot::addFoot()
{
    const QSizeF title = sizeOfText(m_xTitle);
    const double left = std::max(0.0, std::min(plotArea().center().x() - title.width() / 2, m_width - title.width()));
    double top = plotArea().bottom() + tickLabelsHeight;
    addText(m_xTitle, m_theme.muted, {left, top});
    top += title.height() + 2 * paragraphGap;
    for (const Chart::Caption &note : std::as_const(m_notes)) {
        addText(note.text, colorOf(m_theme, note.tone), {0, top});
        top += sizeOfText(note.text).height() + paragraphGap;
    }
}

double Plot::xOf(const Ruler &ruler, double value) const
{
    return plotArea().left() + plotArea().width() * ruler.shareOf(value);
}

void Plot::addLegend(const QList<Key> &keys)
{
    QPointF next(0, m_headHeight + paragraphGap);
    for (const Key &key : keys) {
        QRectF sample;
        for (const QGraphicsItem *item : key.sample)
            sample |= item->boundingRect();
        const double indent = sample.width() + labelGap;
        const QString title = wrapped(key.title, m_width - indent - labelGap);
        const QSizeF size = sizeOfText(title);
        if (next.x() > 0 && next.x() + indent + size.width() > m_width)
            next = {0, m_headHeight};
        for (QGraphicsItem *item : key.sample)
            item->setPos(next + QPointF(-sample.left(), sizeOfText("x").height() / 2));
        addText(title, m_theme.text, next + QPointF(indent, 0));
        next.rx() += indent + size.width() + keyGap;
        m_headHeight = std::max(m_headHeight, next.y() + size.height() + paragraphGap);
    }
    m_headHeight += paragraphGap;
}

Plot::Key Plot::makeSpreadKey(const QLineF &whisker, const QString &title)
{
    return {title.isEmpty() ? Tr::tr("Quartiles") : title, {addShape(glyph::whisker(whisker), m_theme.text)}};
}

void Plot::addHeading(const QString &text)
{
    const QString lines = wrapped(text, m_width - labelGap);
    addText(lines, m_theme.muted, {0, m_headHeight});
    m_headHeight += sizeOfText(lines).height() + labelGap + paragraphGap;
}

void Plot::addAxisOf(const Ruler &ruler, Qt::Alignment side)
{
    auto *axis = new QValueAxis(this);
    axis->hide();
    addAxis(axis, side);
    for (QAbstractSeries *each : series())
        each->attachAxis(axis);
    axis->setRange(ruler.start(), ruler.end());
}

void Plot::addGridLine(const QLineF &line)
{
    addShape(glyph::lines({line}), m_theme.border)->setZValue(gridZ);
}

void Plot::repeatXTicksAbove()
{
    m_upperTicksTop = m_headHeight;
    m_headHeight += sizeOfText("1").height() + paragraphGap;
}

void Plot::addXTicks(const Ruler &ruler)
{
    for (const Ruler::Tick &tick : ruler.ticks(plotArea().width(), Qt::Horizontal)) {
        const double x = xOf(ruler, tick.value);
        addGridLine({x, plotArea().top(), x, plotArea().bottom()});
        const double labelWidth = sizeOfText(tick.label).width();
        const double left = std::max(0.0, std::min(x - labelWidth / 2, m_width - labelWidth));
        addText(tick.label, m_theme.muted, {left, plotArea().bottom() + tickLabelsGap});
        if (m_upperTicksTop)
            addText(tick.label, m_theme.muted, {left, *m_upperTicksTop});
    }
}

QGraphicsItem *Plot::addText(const QString &text, const QColor &color, const QPointF &anchor, Qt::Alignment alignment,
                             const QFont &font)
{
    auto *item = new QGraphicsSimpleTextItem(text, this);
    item->setFont(font);
    item->setBrush(color);
    item->setZValue(overlayZ);
    const QSizeF size = sizeOfText(text, font);
    item->setPos(anchor.x() - (alignment & Qt::AlignRight ? size.width() : 0),
                 anchor.y() - (alignment & Qt::AlignVCenter ? size.height() / 2 : 0));
    return item;
}

QGraphicsItem *Plot::addShape(const QPainterPath &path, const QPen &pen, const QBrush &brush)
{
    auto *item = new QGraphicsPathItem(path, this);
    item->setPen(pen);
    item->setBrush(brush);
    item->setZValue(overlayZ);
    return item;
}

void Plot::addToolTip(const QRectF &area, const QString &text)
{
    auto *item = new QGraphicsRectItem(area, this);
    item->setFlag(ItemHasNoContents);
    item->setZValue(overlayZ + 1);
    item->setToolTip(plainToolTip(text));
}

} // namespace gpudesk
