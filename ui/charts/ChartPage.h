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

    explicit ChartPage(const Chart &chart, std::optional<QSizeF> size = {});

    QString title() const { return m_title; }
    QSizeF size() const { return m_scene.sceneRect().size(); }
    void paint(QPainter &painter, const QSizeF &size);

private:
    void addParagraph(const QString &text, const QFont &font, const QColor &color);

    QString m_title;
    QGraphicsScene m_scene;
    double m_width;
    double m_bottom;
};

} // namespace gpudesk
