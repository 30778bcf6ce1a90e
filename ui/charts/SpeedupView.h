#pragma once

#include "core/bench/Comparison.h"

#include <QWidget>

class QChartView;

namespace gpudesk {

/// The speedup chart on screen, in the current theme.
class SpeedupView : public QWidget
{
    Q_OBJECT

public:
    SpeedupView();

    void setComparisons(const QList<Comparison> &comparisons);

protected:
    void changeEvent(QEvent *event) override;

private:
    QChartView *m_view;
    QList<Comparison> m_comparisons;
};

} // namespace gpudesk
