#pragma once

#include "ui/charts/Bars.h"

#include <QGraphicsScene>
#include <QPainter>

namespace gpudesk {

/// A run's chart as it stands alone: on white whatever the theme, under its title, devices and baseline.
class ChartPage
{
public:
    ChartPage(const BenchRun &run, const Bars &bars);

    QString title() const { return m_title; }
    QSize size() const { return m_scene.sceneRect().size().toSize(); }
    void paint(QPainter &painter);

private:
    void describeHost(const BenchRun &run, const RunHost &host);
    void addParagraph(const QString &text, const QFont &font, const QColor &color);

    QString m_title;
    QGraphicsScene m_scene;
    double m_bottom;
};

} // namespace gpudesk
