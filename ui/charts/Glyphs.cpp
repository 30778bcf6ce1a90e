#include "ui/charts/Glyphs.h"

#include <algorithm>

namespace gpudesk::glyph {
namespace {

QPainterPath circle(double radius)
{
    QPainterPath path;
    path.addEllipse(QPointF(), radius, radius);
    return path;
}

} // namespace

QPainterPath lines(const QList<QLineF> &strokes)
{
    QPainterPath path;
    for (const QLineF &stroke : strokes) {
        path.moveTo(stroke.p1());
        path.lineTo(stroke.p2());
    }
    return path;
}

QPainterPath marker(qsizetype index)
{
    static const QList<QPolygonF> polygons{QPolygonF(QRectF(-3, -3, 6, 6)), QPolygonF({{0, -4.2}, {4, 3}, {-4, 3}}),
                                           QPolygonF({{0, -4.2}, {4.2, 0}, {0, 4.2}, {-4.2, 0}}),
                                           QPolygonF({{0, 4.2}, {4, -3}, {-4, -3}})};
    const qsizetype shape = index % (polygons.size() + 1);
    if (shape == 0)
        return circle(3.4);
    QPainterPath path;
    path.addPolygon(polygons[shape - 1]);
    path.closeSubpath();
    return path;
}

QPainterPath cross()
{
    return lines({{-4, -4, 4, 4}, {-4, 4, 4, -4}});
}

QPainterPath ring()
{
    return circle(7);
}

QPainterPath whisker(const QLineF &line)
{
    const QPointF across = line.dy() == 0 ? QPointF(0, 3) : QPointF(3, 0);
    return lines({line, {line.p1() - across, line.p1() + across}, {line.p2() - across, line.p2() + across}});
}

QPainterPath hatching(const QRectF &box)
{
    constexpr int pitch = 6;
    QList<QLineF> strokes;
    for (int step = 1; step * pitch < box.width() + box.height(); ++step) {
        const double foot = box.left() - box.height() + step * pitch;
        const auto at = [&](double x) { return QPointF(x, box.bottom() - (x - foot)); };
        strokes.emplaceBack(at(std::max(foot, box.left())), at(std::min(foot + box.height(), box.right())));
    }
    return lines(strokes);
}

} // namespace gpudesk::glyph
