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
    setLayout(makeColumn({makeScroller(makeColumn({m_view}))}));
}

void ChartView::setChart(const Chart &chart)
{
    m_chart = chart;
    setAccessibleName(chart.title);
    const auto *bars = std::get_if<Bars>(&chart.plot);
    auto *plot = new BarChart(bars ? *bars : Bars(), Theme::current());
    const std::unique_ptr<QChart> earlier(m_view->chart()); // The view lets go of it without deleting it.
    m_view->setChart(plot);
    m_view->setMinimumHeight(plot->leastHeight());
}

void ChartView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange && !m_chart.isEmpty())
        setChart(m_chart);
    QWidget::changeEvent(event);
}

} // namespace gpudesk

#include "moc_ChartView.cpp"
