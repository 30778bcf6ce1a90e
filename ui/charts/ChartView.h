#pragma once

#include "ui/charts/Bars.h"

#include <QWidget>

class QChartView;

namespace gpudesk {

/// A run's chart on screen, in the current theme.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    ChartView();

    void setBars(const Bars &bars);

protected:
    void changeEvent(QEvent *event) override;

private:
    QChartView *m_view;
    Bars m_bars;
};

} // namespace gpudesk
