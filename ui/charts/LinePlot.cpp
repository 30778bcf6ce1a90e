#include "ui/charts/LinePlot.h"

#include "core/base/Tr.h"
#include "ui/charts/Glyphs.h"

#include <QLineSeries>

#include <algorithm>

namespace gpudesk {
namespace {

using Style = Lines::Series::Style;

constexpr double lowestArea = 80;
constexpr double usualArea = 400;
constexpr double narrowestLinePlot = 420;
/// The height that each label asks for, so that a crowd of them finds room.
constexpr double heightPerLabel = 9;
constexpr double widestPointLabel = 220;
/// How near the pointer must come to a point for its tooltip, and a label may come to its marker.
constexpr double toolTipReach = 8;
constexpr double markerRadius = 5;
/// Of a ruler's length, so that no marker sits on the edge.
constexpr double padding = 0.05;

QRectF squareAround(const QPointF &centre, double radius)
{
    return {centre - QPointF(radius, radius), centre + QPointF(radius, radius)};
}

bool hasMarkers(const Lines::Series &series)
{
    return series.style != Style::Curve && series.style != Style::Guide;
}

QPen penOf(const Lines::Series &series)
{
    switch (series.style) {
    case Style::Dashed:
        return {series.color, 1.8, Qt::DashLine, Qt::FlatCap};
    case Style::Guide:
        return {series.color, 1.4, Qt::DotLine, Qt::FlatCap};
    case Style::Points:
        return Qt::NoPen;
    default:
        return {series.color, 2, Qt::SolidLine, Qt::FlatCap};
    }
}

Ruler xRulerOf(const Lines &lines)
{
    QList<double> values;
    for (const Lines::Series &series : lines.series) {
        for (const Lines::Point &point : series.points)
            values << point.x;
    }
    for (const Lines::Mark &mark : lines.marks) {
        if (!mark.y)
            values << mark.x;
    }
    return Ruler(lines.x, values).padded(padding / 2, padding / 2);
}

/// A linear one starts at zero, so that heights can be compared.
Ruler yRulerOf(const Lines &lines)
{
    const bool isLinear = lines.y.scale == Lines::Axis::Scale::Linear;
    QList<double> values{0};
    for (const Lines::Series &series : lines.series) {
        for (const Lines::Point &point : series.points) {
            const Spread spread = point.spread.value_or(Spread{point.y, point.y});
            values << point.y << spread.low << spread.high;
        }
    }
    const bool hasCrosses = std::ranges::any_of(lines.marks, [](const Lines::Mark &mark) { return !mark.y; });
    return Ruler(lines.y, values).padded(isLinear ? 0 : (hasCrosses ? 3 : 1) * padding, padding);
}

} // namespace

LinePlot::LinePlot(const Chart &chart, const Theme &theme, double width, const QRectF &zoom)
    : Plot(chart, std::get<Lines>(chart.plot).x.title, theme, width), m_lines(std::get<Lines>(chart.plot)),
      m_x(xRulerOf(m_lines).part(zoom.left(), zoom.right())), m_y(yRulerOf(m_lines).part(zoom.top(), zoom.bottom()))
{
    for (Lines::Series &series : m_lines.series)
        series.points.removeIf([this](const Lines::Point &at) { return !m_x.canShow(at.x) || !m_y.canShow(at.y); });
    addLegend(makeKeys());
    addHeading(m_lines.y.title);
}

bool LinePlot::hasPoint(bool (*isIt)(const Lines::Point &)) const
{
    return std::ranges::any_of(m_lines.series,
                               [&](const Lines::Series &series) { return std::ranges::any_of(series.points, isIt); });
}

QList<Plot::Key> LinePlot::makeKeys()
{
    QList<Key> keys;
    for (qsizetype i = 0; i < m_lines.series.size(); ++i) {
        const Lines::Series &series = m_lines.series.at(i);
        if (series.title.isEmpty())
            continue;
        Key &key = keys.emplaceBack(Key{series.title, {}});
        if (series.style != Style::Points)
            key.sample << addShape(glyph::lines({{-13, 0, 13, 0}}), penOf(series));
        if (hasMarkers(series))
            key.sample << addMarker(i, false);
    }
    if (hasPoint([](const Lines::Point &point) { return point.isDisturbed; }))
        keys.append({Tr::tr("Hollow: disturbed"), {addShape(glyph::marker(0), QPen(theme().text, 1.3))}});
    if (hasPoint([](const Lines::Point &point) { return point.spread.has_value(); }))
        keys << makeSpreadKey({0, -5, 0, 5});
    return keys;
}

double LinePlot::leastWidth() const
{
    return narrowestLinePlot;
}

double LinePlot::leastAreaHeight() const
{
    qsizetype labels = m_lines.marks.size();
    for (const Lines::Series &series : m_lines.series)
        labels += series.points.size() - std::ranges::count(series.points, QString(), &Lines::Point::label);
    return std::min(usualArea, lowestArea + labels * heightPerLabel);
}

double LinePlot::bestAreaHeight() const
{
    return usualArea;
}

QRectF LinePlot::addSeriesIn(const QRectF &room)
{
    m_yTicks = m_y.ticks(room.height(), Qt::Vertical);
    double labelsWidth = 0;
    for (const Ruler::Tick &tick : std::as_const(m_yTicks))
        labelsWidth = std::max(labelsWidth, sizeOfText(tick.label).width());

    for (const Lines::Series &series : std::as_const(m_lines.series))
        addLine(series);
    addAxisOf(m_x, Qt::AlignBottom);
    addAxisOf(m_y, Qt::AlignLeft);
    return room.adjusted(labelsWidth + 2 * labelGap, 0, -labelGap, 0);
}

void LinePlot::addLine(const Lines::Series &series)
{
    auto *line = new QLineSeries(this);
    for (const Lines::Point &point : series.points)
        line->append(m_x.positionOf(point.x), m_y.positionOf(point.y));
    addSeries(line);
    line->setPen(penOf(series));
}

void LinePlot::annotate()
{
    addXTicks(m_x);
    for (const Ruler::Tick &tick : std::as_const(m_yTicks)) {
        const double y = yOf(tick.value);
        addGridLine({plotArea().left(), y, plotArea().right(), y});
        addText(tick.label, theme().muted, {plotArea().left() - labelGap, y}, Qt::AlignRight | Qt::AlignVCenter);
    }
    LabelPlacer placer(plotArea());
    for (qsizetype i = 0; i < m_lines.series.size(); ++i)
        addPoints(i, placer);
    for (const Lines::Mark &mark : std::as_const(m_lines.marks))
        addMark(mark, placer);
    addLabels(placer);
}

void LinePlot::addPoints(qsizetype seriesIndex, LabelPlacer &placer)
{
    const Lines::Series &series = m_lines.series.at(seriesIndex);
    for (qsizetype i = 0; i < series.points.size(); ++i) {
        const Lines::Point &point = series.points[i];
        const QPointF place = placeOf(point);
        if (i > 0 && series.style != Style::Points)
            placer.avoid(QLineF(placeOf(series.points[i - 1]), place));
        if (!holds(point))
            continue;
        if (!point.toolTip.isEmpty())
            addToolTip(squareAround(place, toolTipReach), point.toolTip);
        if (point.spread && m_y.canShow(point.spread->low) && m_y.canShow(point.spread->high)) {
            const auto end = [&](double value) {
                return QPointF(place.x(), std::clamp(yOf(value), plotArea().top(), plotArea().bottom()));
            };
            // One that the marker would hide is left out.
            if (const QLineF line(end(point.spread->low), end(point.spread->high)); line.length() > markerRadius)
                addShape(glyph::whisker(line), series.color);
        }
        if (hasMarkers(series)) {
            addMarker(seriesIndex, point.isDisturbed)->setPos(place);
            placer.avoid(squareAround(place, markerRadius));
        }
    }
}

QGraphicsItem *LinePlot::addMarker(qsizetype seriesIndex, bool isHollow)
{
    const QColor color = m_lines.series.at(seriesIndex).color;
    const qsizetype shape = std::count_if(m_lines.series.cbegin(), m_lines.series.cbegin() + seriesIndex, hasMarkers);
    return addShape(glyph::marker(shape), QPen(color, 1.3), isHollow ? theme().surface : color);
}

void LinePlot::addMark(const Lines::Mark &mark, LabelPlacer &placer)
{
    const std::optional<QPointF> place = placeOf(mark);
    if (!place)
        return;
    addShape(mark.y ? glyph::ring() : glyph::cross(), QPen(mark.y ? theme().text : theme().bad, 1.6))->setPos(*place);
    placer.avoid(squareAround(*place, markerRadius));
    if (!mark.toolTip.isEmpty())
        addToolTip(squareAround(*place, toolTipReach), mark.toolTip);
}

void LinePlot::addLabels(LabelPlacer &placer)
{
    for (const Lines::Mark &mark : std::as_const(m_lines.marks)) {
        if (const std::optional<QPointF> place = placeOf(mark))
            addLabel(mark.text, *place, mark.y ? theme().text : theme().bad, placer);
    }
    for (const Lines::Series &series : std::as_const(m_lines.series)) {
        for (const Lines::Point &point : series.points) {
            if (holds(point))
                addLabel(point.label, placeOf(point), theme().text, placer);
        }
    }
}

void LinePlot::addLabel(const QString &text, const QPointF &point, const QColor &color, LabelPlacer &placer)
{
    if (text.isEmpty())
        return;
    const QString lines = wrapped(text, widestPointLabel);
    const std::optional<QRectF> box = placer.place(sizeOfText(lines), point);
    if (!box)
        return;
    addText(lines, color, box->topLeft());
    if (const std::optional<QLineF> leader = LabelPlacer::leader(point, *box))
        addShape(glyph::lines({*leader}), QPen(theme().muted, 0.7));
}

double LinePlot::yOf(double value) const
{
    return plotArea().bottom() - plotArea().height() * m_y.shareOf(value);
}

std::optional<QPointF> LinePlot::placeOf(const Lines::Mark &mark) const
{
    if (!m_x.holds(mark.x) || (mark.y && !m_y.holds(*mark.y)))
        return std::nullopt;
    return QPointF(xOf(m_x, mark.x), mark.y ? yOf(*mark.y) : plotArea().bottom() - toolTipReach);
}

} // namespace gpudesk
