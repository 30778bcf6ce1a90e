#pragma once

#include <QLineF>
#include <QList>
#include <QRectF>

#include <optional>

namespace gpudesk {

/// Finds room for labels near their points: never over another label or a marker, and where it can, over no line.
class LabelPlacer
{
public:
    explicit LabelPlacer(const QRectF &area) : m_area(area) {}

    void avoid(const QRectF &box) { m_boxes << box; }
    void avoid(const QLineF &line) { m_lines << line; }

    /// The nearest free place, which is then taken, or nothing in an area that is full.
    std::optional<QRectF> place(const QSizeF &size, const QPointF &point);

    /// From near `point` to the nearest spot of its label, or nothing where the two belong together without it.
    static std::optional<QLineF> leader(const QPointF &point, const QRectF &label);

private:
    bool isFree(const QRectF &box) const;
    int crossingsOf(const QRectF &box, const QPointF &point) const;

    QRectF m_area;
    QList<QRectF> m_boxes;
    QList<QRectF> m_labels;
    QList<QLineF> m_lines;
};

} // namespace gpudesk
