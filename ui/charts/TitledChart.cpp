#include "ui/charts/TitledChart.h"

namespace gpudesk {

TitledChart::TitledChart(QWidget *corner)
{
    QHBoxLayout *header = makeRow({m_title, m_view->tools()}, 12);
    header->setStretchFactor(m_title, 1);
    if (corner)
        header->addWidget(corner);
    QVBoxLayout *column = makeColumn({header, m_view}, 4);
    column->setStretchFactor(m_view, 1);
    setLayout(column);
}

void TitledChart::setChart(const Chart &chart)
{
    m_view->setChart(chart);
    m_title->setText(chart.title);
    m_title->setToolTip(plainToolTip(chart.title));
}

} // namespace gpudesk
