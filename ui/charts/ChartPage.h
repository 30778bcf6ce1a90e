#pragma once

#include "core/bench/Comparison.h"

#include <QGraphicsScene>
#include <QPainter>

namespace gpudesk {

/// The speedup chart as it stands alone: on white whatever the theme, under its title, devices and baseline.
class ChartPage
{
public:
    explicit ChartPage(const BenchRun &run);

    static QString title();
    QSize size() const { return m_scene.sceneRect().size().toSize(); }
    void paint(QPainter &painter);

private:
    void addParagraph(const QString &text, const QFont &font, const QColor &color);

    QGraphicsScene m_scene;
    double m_bottom;
};

} // namespace gpudesk
