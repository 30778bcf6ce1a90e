#include "ui/charts/BarPlot.h"

#include "core/base/Tr.h"
#include "ui/charts/Glyphs.h"

#include <QBarSet>
#include <QHorizontalStackedBarSeries>

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

/// A line of text just fits the lowest row. Groups of one row each need more, to keep their labels apart.
constexpr double lowestRow = 14;
constexpr double lowestLoneRow = 17;
/// Times the lowest.
constexpr double usualRowFactor = 1.3;
constexpr double highestRow = 34;
/// A plot with more is likely to scroll, or to fill a page, so its ticks are named at the top too.
constexpr int mostRowsWithOneScale = 24;
constexpr double gapBetweenBars = 1.5;
/// Of the whole width. A longer label of a group is wrapped.
constexpr double greatestLabelShare = 0.3;
/// Texts are cut short before the bars get less than this.
constexpr double narrowestArea = 130;
/// A longer text is cut short at any width.
constexpr double widestBarText = 620;
/// For half of the last tick's label.
constexpr double leastRightMargin = 20;

QFont groupFont()
{
    return chartFont(11, QFont::DemiBold);
}

QFont barFont(std::optional<Tone> tone)
{
    return chartFont(11, tone == Tone::Bad ? QFont::DemiBold : QFont::Normal);
}

double roomForText(const QString &text, std::optional<Tone> tone)
{
    return std::min(widestBarText, sizeOfText(text, barFont(tone)).width()) + 2 * Plot::labelGap;
}

bool isEndToEnd(Bars::Scale scale)
{
    return scale == Bars::Scale::Shares || scale == Bars::Scale::Stacked;
}

bool isInPercent(Bars::Scale scale)
{
    return scale == Bars::Scale::Percent || scale == Bars::Scale::Shares;
}

int rowsOf(const Bars &bars, const Bars::Group &group)
{
    return isEndToEnd(bars.scale) ? 1 : static_cast<int>(group.bars.size());
}

double lowestRowOf(const Bars &bars)
{
    const auto isLone = [&](const Bars::Group &group) { return rowsOf(bars, group) == 1; };
    return std::ranges::all_of(bars.groups, isLone) ? lowestLoneRow : lowestRow;
}

Lines::Axis axisOf(Bars::Scale scale)
{
    using Axis = Lines::Axis;
    if (scale == Bars::Scale::Speedup)
        return {{}, Axis::Scale::Log, Axis::Unit::Times};
    return {{}, Axis::Scale::Linear, isInPercent(scale) ? Axis::Unit::Percent : Axis::Unit::Number};
}

QPainterPath swatch()
{
    QPainterPath path;
    path.addRect(-5.5, -5.5, 11, 11);
    return path;
}

} // namespace

BarPlot::BarPlot(const Chart &chart, const Theme &theme, double width, const QRectF &zoom)
    : Plot(chart, std::get<Bars>(chart.plot).axisTitle, theme, width), m_bars(std::get<Bars>(chart.plot)),
      m_lowestRow(lowestRowOf(m_bars)), m_ruler(axisOf(m_bars.scale), {})
{
    for (const Bars::Group &group : std::as_const(m_bars.groups))
        addGroup(group);
    m_ruler = makeRuler().part(zoom.left(), zoom.right());
    addLegend(makeKeys());
    if (m_rowCount > mostRowsWithOneScale)
        repeatXTicksAbove();
}

void BarPlot::addGroup(const Bars::Group &group)
{
    const QString title = wrapped(group.title, width() * greatestLabelShare, groupFont());
    const QString subtitle = wrapped(group.subtitle, width() * greatestLabelShare);
    const QSizeF titleSize = sizeOfText(title, groupFont());
    const QSizeF subtitleSize = sizeOfText(subtitle);
    m_labelsWidth = std::max({m_labelsWidth, titleSize.width() + 2 * labelGap, subtitleSize.width() + 2 * labelGap});

    // A label may reach halfway into the empty rows around its group. A higher one gets more of them.
    const int rows = rowsOf(m_bars, group);
    const double excess = (titleSize.height() + subtitleSize.height()) / m_lowestRow - (rows + 1);
    const int spareRows = std::max(0, static_cast<int>(std::ceil(excess / 2)));
    const int first = m_rowCount + 1 + spareRows;
    for (int i = 0; i < rows; ++i)
        m_rows << rowOf(isEndToEnd(m_bars.scale) ? group.bars : QList{group.bars[i]}, first + i);
    m_labels.append({title, subtitle, first + (rows - 1) / 2.0, rows + 2 * spareRows + 1.0});
    m_rowCount = first + rows + spareRows;
}

BarPlot::Row BarPlot::rowOf(const QList<Bars::Bar> &bars, int index) const
{
    Row row{index, {}, base()};
    double from = base();
    for (const Bars::Bar &bar : bars) {
        const bool isDrawn = bar.value > 0.0 && m_ruler.canShow(*bar.value);
        const double offset = from - base();
        Piece &piece = row.pieces.emplaceBack(Piece{bar, from, isDrawn ? offset + *bar.value : from, {}});
        if (isDrawn && bar.spread && m_ruler.canShow(bar.spread->low) && m_ruler.canShow(bar.spread->high))
            piece.spread = {offset + bar.spread->low, offset + bar.spread->high};
        from = piece.to;
        row.end = std::max({row.end, piece.to, piece.spread.value_or(Spread()).high});
        row.text += bar.text;
        row.tone = bar.tone ? bar.tone : row.tone;
    }
    return row;
}

Ruler BarPlot::makeRuler() const
{
    QList<double> values{base()};
    for (const Row &row : m_rows) {
        for (const Piece &piece : row.pieces)
            values << piece.to << piece.spread.value_or(Spread{base(), base()}).low << row.end;
    }
    const Lines::Axis axis = axisOf(m_bars.scale);
    if (m_bars.scale == Bars::Scale::Speedup) {
        // A difference of a few percent must not fill the chart.
        const bool hasSlower = std::ranges::min(values) < 1;
        return Ruler(axis, values << 2).padded(hasSlower ? 0.03 : 0, 0.02);
    }
    if (isInPercent(m_bars.scale))
        return {axis, values << 100};
    return {axis, std::ranges::max(values) > 0 ? values : values << 1};
}

QList<Plot::Key> BarPlot::makeKeys()
{
    QList<Key> keys;
    for (const Bars::Series &series : m_bars.series()) {
        if (series.isHatched)
            keys << makeHatchedKey(series.title, series.color);
        else if (!series.title.isEmpty())
            keys.append({series.title, {addShape(swatch(), Qt::NoPen, series.color)}});
    }
    const auto hasPiece = [this](auto &&isIt) {
        return std::ranges::any_of(m_rows, [&](const Row &row) { return std::ranges::any_of(row.pieces, isIt); });
    };
    if (hasPiece([](const Piece &piece) { return piece.bar.isDisturbed; }))
        keys << makeHatchedKey(Tr::tr("Disturbed"), ink::grey);
    if (hasPiece([](const Piece &piece) { return piece.spread.has_value(); }))
        keys << makeSpreadKey({-6, 0, 6, 0}, m_bars.spreadTitle);
    return keys;
}

Plot::Key BarPlot::makeHatchedKey(const QString &title, const QColor &color)
{
    return {title,
            {addShape(swatch(), Qt::NoPen, color),
             addShape(glyph::hatching(swatch().boundingRect()), QPen(theme().surface, 1.5))}};
}

double BarPlot::leastWidth() const
{
    double widest = 0;
    for (const Row &row : m_rows)
        widest = std::max(widest, roomForText(row.text, row.tone));
    return m_labelsWidth + narrowestArea + widest + labelGap;
}

QList<QRectF> BarPlot::groupAreas() const
{
    QList<QRectF> areas;
    for (const GroupLabel &label : m_labels) {
        areas << QRectF(QPointF(0, yOfRow(label.middleRow - label.rows / 2)),
                        QPointF(width(), yOfRow(label.middleRow + label.rows / 2)));
    }
    return areas;
}

double BarPlot::leastAreaHeight() const
{
    return (m_rowCount + 1) * m_lowestRow;
}

double BarPlot::bestAreaHeight() const
{
    return leastAreaHeight() * usualRowFactor;
}

/// As wide as it can be with each text still beside its bar.
double BarPlot::areaWidth() const
{
    const double room = width() - m_labelsWidth;
    double widest = room - leastRightMargin;
    for (const Row &row : m_rows) {
        if (const double share = std::min(1.0, m_ruler.shareOf(row.end)); share > 0)
            widest = std::min(widest, (room - roomForText(row.text, row.tone) - labelGap) / share);
    }
    return std::max(widest, narrowestArea);
}

QRectF BarPlot::addSeriesIn(const QRectF &room)
{
    const double rowHeight = std::min(highestRow, room.height() / (m_rowCount + 1));
    const QRectF area(m_labelsWidth, room.top(), areaWidth(), rowHeight * (m_rowCount + 1));
    addBars(rowHeight);
    addAxisOf(m_ruler, Qt::AlignBottom);
    addAxisOf(Ruler({}, {-0.5, m_rowCount + 0.5}), Qt::AlignLeft);
    return area;
}

/// Each series has a length in every row, and in most of them it is zero. Qt counts the rows from the bottom up.
void BarPlot::addBars(double rowHeight)
{
    auto *stack = new QHorizontalStackedBarSeries(this);
    m_barHeight = rowHeight - gapBetweenBars;
    stack->setBarWidth(m_barHeight / rowHeight);
    for (const Bars::Series &series : m_bars.series()) {
        QList<qreal> lengths(m_rowCount + 1);
        for (const Row &row : std::as_const(m_rows)) {
            for (const Piece &piece : row.pieces) {
                if (piece.bar.series == series)
                    lengths[m_rowCount - row.index] += m_ruler.positionOf(piece.to) - m_ruler.positionOf(piece.from);
            }
        }
        auto *set = new QBarSet(QString());
        set->append(lengths);
        set->setBrush(series.color);
        set->setPen(Qt::NoPen);
        stack->append(set);
    }
    addSeries(stack);
}

void BarPlot::annotate()
{
    addXTicks(m_ruler);
    if (m_ruler.holds(base())) {
        const double x = xWithin(base());
        addShape(glyph::lines({{x, plotArea().top(), x, plotArea().bottom()}}), QPen(theme().muted, 1.5));
    }
    for (const GroupLabel &label : std::as_const(m_labels)) {
        const double titleHeight = sizeOfText(label.title, groupFont()).height();
        const double top = yOfRow(label.middleRow) - (titleHeight + sizeOfText(label.subtitle).height()) / 2;
        addText(label.title, theme().text, {0, top}, Qt::AlignLeft, groupFont());
        addText(label.subtitle, theme().muted, {0, top + titleHeight});
    }
    for (const Row &row : std::as_const(m_rows))
        annotateRow(row);
}

/// A bar that grows to the left has its text across the line, where its row is empty.
void BarPlot::annotateRow(const Row &row)
{
    const double y = yOfRow(row.index);
    const double textLeft = xWithin(row.end) + labelGap;
    const QString text = elided(row.text, std::min(widestBarText, width() - textLeft), barFont(row.tone));
    addText(text, colorOf(theme(), row.tone), {textLeft, y}, Qt::AlignVCenter, barFont(row.tone));

    const QRectF band(0, y - m_barHeight / 2, width(), m_barHeight);
    addToolTip(band, row.pieces.isEmpty() ? QString() : row.pieces.first().bar.toolTip);
    for (const Piece &piece : row.pieces) {
        const QRectF box =
            QRectF(QPointF(xWithin(piece.from), band.top()), QPointF(xWithin(piece.to), band.bottom())).normalized();
        if (piece.bar.isDisturbed || piece.bar.series.isHatched)
            addShape(glyph::hatching(box), QPen(theme().surface, 1.5));
        if (piece.spread && m_ruler.holds(piece.to))
            addShape(glyph::whisker({xWithin(piece.spread->low), y, xWithin(piece.spread->high), y}), theme().text);
    }
}

double BarPlot::yOfRow(double row) const
{
    return plotArea().top() + plotArea().height() * (row + 0.5) / (m_rowCount + 1);
}

double BarPlot::xWithin(double value) const
{
    return std::clamp(xOf(m_ruler, value), plotArea().left(), plotArea().right());
}

} // namespace gpudesk
