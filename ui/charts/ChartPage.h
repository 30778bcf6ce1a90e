#pragma once

#include "ui/charts/Chart.h"

#include <QGraphicsScene>
#include <QPainter>

namespace gpudesk {

/// A chart as it stands alone: on white whatever the theme, under its title and captions.
class ChartPage
{
public:
    static constexpr int usualWidth = 900;

    /// A page that would be too small for its labels grows. With a `size`, it keeps those proportions.
    explicit ChartPage(const Chart &chart, std::optional<QSizeF> size = {});

    QString title() const { return m_title; }
    QSizeF size() const { return m_scene.sceneRect().size(); }
    const QGraphicsScene &scene() const { return m_scene; }
    /// Scaled to fill `size`.
    void paint(QPainter &painter, const QSizeF &size);

private:
    double layOut(const Chart &chart, double width, std::optional<double> height);
    double addHead(const Chart &chart, double width);

    QString m_title;
    QGraphicsScene m_scene;
};

} // namespace gpudesk
