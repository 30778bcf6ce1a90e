#include "ui/charts/LabelPlacer.h"

#include <algorithm>
#include <limits>

namespace gpudesk {
namespace {

/// The places that are tried lie on rings around the point, in pixels and degrees.
constexpr int nearestRing = 10;
constexpr int farthestRing = 300;
constexpr int ringStep = 7;
constexpr int angleStep = 20;
/// A label rather moves this many pixels farther than crosses a line.
constexpr int crossingCost = 90;
/// For a label that is straight beside, above or below its point.
constexpr double farthestWithoutLeader = 13;
/// Clears the marker.
constexpr double leaderGap = 5;

bool crosses(const QLineF &line, const QRectF &box)
{
    const auto meets = [&](const QLineF &other) { return line.intersects(other) == QLineF::BoundedIntersection; };
    return box.contains(line.p1()) || box.contains(line.p2()) || meets({box.topLeft(), box.bottomRight()})
           || meets({box.topRight(), box.bottomLeft()});
}

/// With its nearest edge or corner at `offset` from `point`.
QRectF boxBeside(const QPointF &point, const QLineF &offset, const QSizeF &size)
{
    const auto lean = [&](double component) { return std::clamp(2 * component / offset.length(), -1.0, 1.0); };
    QRectF box({}, size);
    box.moveCenter(point + offset.p2()
                   + QPointF(lean(offset.dx()) * size.width() / 2, lean(offset.dy()) * size.height() / 2));
    return box;
}

} // namespace

std::optional<QRectF> LabelPlacer::place(const QSizeF &size, const QPointF &point)
{
    std::optional<QRectF> best;
    int leastCost = std::numeric_limits<int>::max();
    for (int ring = nearestRing; ring <= farthestRing && ring < leastCost; ring += ringStep) {
        for (int angle = 0; angle < 360; angle += angleStep) {
            const QRectF box = boxBeside(point, QLineF::fromPolar(ring, -angle), size);
            if (!isFree(box))
                continue;
            if (const int cost = ring + crossingCost * crossingsOf(box, point); cost < leastCost) {
                leastCost = cost;
                best = box;
            }
        }
    }
    if (!best)
        return std::nullopt;
    m_labels << *best;
    if (const std::optional<QLineF> line = leader(point, *best))
        m_lines << *line;
    return best;
}

std::optional<QLineF> LabelPlacer::leader(const QPointF &point, const QRectF &label)
{
    const QLineF line(point, {std::clamp(point.x(), label.left(), label.right()),
                              std::clamp(point.y(), label.top(), label.bottom())});
    if (line.length() <= farthestWithoutLeader && (line.dx() == 0 || line.dy() == 0))
        return std::nullopt;
    return QLineF(line.pointAt(leaderGap / line.length()), line.p2());
}

bool LabelPlacer::isFree(const QRectF &box) const
{
    const auto touches = [wider = box.adjusted(-3, 0, 3, 0)](const QRectF &other) { return wider.intersects(other); };
    return m_area.contains(box) && std::ranges::none_of(m_labels, touches) && std::ranges::none_of(m_boxes, touches);
}

/// Of lines through the label, and of its leader through other labels.
int LabelPlacer::crossingsOf(const QRectF &box, const QPointF &point) const
{
    const std::optional<QLineF> own = leader(point, box);
    return static_cast<int>(
        std::ranges::count_if(m_lines, [&](const QLineF &line) { return crosses(line, box); })
        + std::ranges::count_if(m_labels, [&](const QRectF &label) { return own && crosses(*own, label); }));
}

} // namespace gpudesk
