#include "ui/charts/ChartView.h"

#include "ui/charts/BarChart.h"
#include "ui/widgets/Controls.h"

#include <QChartView>

namespace gpudesk {

ChartView::ChartView() : m_view(new QChartView)
{
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(makeColumn({m_view}));
}

void ChartView::setBars(const Bars &bars)
{
    m_bars = bars;
    setAccessibleName(bars.title);
    auto *chart = new BarChart(bars, Theme::current());
    const std::unique_ptr<QChart> earlier(m_view->chart()); // The view lets go of it without deleting it.
    m_view->setChart(chart);
    setMinimumHeight(chart->leastHeight());
}

void ChartView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange && !m_bars.groups.isEmpty())
        setBars(m_bars);
    QWidget::changeEvent(event);
}

} // namespace gpudesk

#include "moc_ChartView.cpp"
