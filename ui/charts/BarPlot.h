#pragma once

#include "ui/charts/Chart.h"

#include <QChart>

class QGraphicsLineItem;
class QGraphicsSimpleTextItem;
class QHorizontalBarSeries;
class QValueAxis;

namespace gpudesk {

/// The typeface without its contextual shapes, which a PDF cannot map back to characters.
QFont chartFont(int pixelSize, QFont::Weight weight = QFont::Normal);

/**
 * Draws Bars, each with its text beside it.
 *
 * Bars on Qt's own logarithmic axis cannot grow from the middle, so speedups are drawn as logarithms on a linear one.
 */
class BarChart : public QChart
{
public:
    BarChart(const Bars &bars, const Theme &theme);

    /// At which no label touches another, and at which it looks best.
    int leastHeight() const;
    int bestHeight() const;

private:
    struct BarLabel
    {
        QGraphicsSimpleTextItem *item;
        int group;
        int set;
        double value;
    };

    void addSet(const Bars &bars, const Bars::Series &series);
    QValueAxis *makeSpeedupAxis();
    QValueAxis *makePercentAxis();
    void addAxes(const Bars &bars);
    void setUpLegend();
    void placeLabels();
    int heightWith(int barHeight) const;

    const Theme &m_theme;
    QHorizontalBarSeries *m_series;
    QGraphicsLineItem *m_baseLine;
    QList<BarLabel> m_labels;
    int m_groupCount;
};

} // namespace gpudesk
