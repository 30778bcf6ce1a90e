#pragma once

#include "core/bench/Comparison.h"
#include "ui/widgets/Theme.h"

#include <QChart>

class QGraphicsLineItem;
class QGraphicsSimpleTextItem;
class QHorizontalBarSeries;

namespace gpudesk {

/// The typeface without its contextual shapes, which a PDF cannot map back to characters.
QFont chartFont(int pixelSize, QFont::Weight weight = QFont::Normal);

/**
 * Speedups over the CPU as bars that grow from 1× on a logarithmic axis: to the right when faster, to the left when
 * slower. Each problem has a bar for each back end's kernel alone, and one with the transfers.
 *
 * Bars on Qt's own logarithmic axis cannot grow from the middle, so they are drawn as logarithms on a linear one.
 */
class SpeedupChart : public QChart
{
public:
    SpeedupChart(const QList<Comparison> &comparisons, const Theme &theme);

    /// At which no label touches another, and at which it looks best.
    int leastHeight() const;
    int bestHeight() const;

private:
    /// One problem on one GPU: at most one entry a back end.
    struct Group
    {
        QString label;
        QMap<QString, Comparison::Entry> entries;
    };

    struct BarLabel
    {
        QGraphicsSimpleTextItem *item;
        int group;
        int set;
        double value;
    };

    static QList<Group> groupsOf(const QList<Comparison> &comparisons);
    void addBars(const QList<Group> &groups, const QString &backend, bool withTransfers);
    void addAxes(const QList<Group> &groups);
    void setUpLegend();
    void placeLabels();

    const Theme &m_theme;
    QHorizontalBarSeries *m_series;
    QGraphicsLineItem *m_parityLine;
    QList<BarLabel> m_labels;
    int m_groupCount = 0;
};

} // namespace gpudesk
