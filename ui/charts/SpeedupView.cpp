#include "ui/charts/SpeedupView.h"

#include "core/base/Tr.h"
#include "ui/charts/SpeedupChart.h"
#include "ui/widgets/Controls.h"

#include <QChartView>

namespace gpudesk {

SpeedupView::SpeedupView() : m_view(new QChartView)
{
    setAccessibleName(Tr::tr("Speedup over the CPU"));
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(makeColumn({m_view}));
}

void SpeedupView::setComparisons(const QList<Comparison> &comparisons)
{
    m_comparisons = comparisons;
    auto *chart = new SpeedupChart(comparisons, Theme::current());
    const std::unique_ptr<QChart> earlier(m_view->chart()); // The view lets go of it without deleting it.
    m_view->setChart(chart);
    setMinimumHeight(chart->leastHeight());
}

void SpeedupView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange && !m_comparisons.isEmpty())
        setComparisons(m_comparisons);
    QWidget::changeEvent(event);
}

} // namespace gpudesk

#include "moc_SpeedupView.cpp"
