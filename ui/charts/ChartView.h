#pragma once

#include "ui/charts/Chart.h"

#include <QWidget>

class QChartView;

namespace gpudesk {

/// A chart on screen, in the current theme, with tooltips and zoom. It scrolls where it needs to, and says why it is
/// empty. The title is left to whoever places it.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    ChartView();

    void setChart(const Chart &chart);
    const Chart &chart() const { return m_chart; }

protected:
    void changeEvent(QEvent *event) override;

private:
    QChartView *m_view;
    Chart m_chart;
};

} // namespace gpudesk
