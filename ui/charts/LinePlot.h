#pragma once

#include "ui/charts/LabelPlacer.h"
#include "ui/charts/Plot.h"

namespace gpudesk {

/// Draws Lines.
class LinePlot final : public Plot
{
public:
    LinePlot(const Chart &chart, const Theme &theme, double width, const QRectF &zoom);

    double leastWidth() const override;

private:
    double leastAreaHeight() const override;
    double bestAreaHeight() const override;
    QRectF addSeriesIn(const QRectF &room) override;
    void annotate() override;

    QList<Key> makeKeys();
    void addLine(const Lines::Series &series);
    void addPoints(qsizetype seriesIndex, LabelPlacer &placer);
    void addMark(const Lines::Mark &mark, LabelPlacer &placer);
    QGraphicsItem *addMarker(qsizetype seriesIndex, bool isHollow);
    void addLabels(LabelPlacer &placer);
    void addLabel(const QString &text, const QPointF &point, const QColor &color, LabelPlacer &placer);

    bool hasPoint(bool (*isIt)(const Lines::Point &)) const;
    bool holds(const Lines::Point &point) const { return m_x.holds(point.x) && m_y.holds(point.y); }
    double yOf(double value) const;
    QPointF placeOf(const Lines::Point &point) const { return {xOf(m_x, point.x), yOf(point.y)}; }
    std::optional<QPointF> placeOf(const Lines::Mark &mark) const;

    Lines m_lines;
    Ruler m_x;
    Ruler m_y;
    QList<Ruler::Tick> m_yTicks;
};

} // namespace gpudesk
