#include "ui/results/ChartCard.h"

namespace gpudesk {

ChartCard::ChartCard(const QString &objectName)
{
    setObjectName(objectName);
    setProperty("role", "card");
    QHBoxLayout *header = makeRow({m_title, m_view->tools()}, 12);
    header->setStretchFactor(m_title, 1);
    QVBoxLayout *column = makeColumn({header, m_view}, 4);
    column->setStretchFactor(m_view, 1);
    column->setContentsMargins(14, 12, 14, 8);
    setLayout(column);
}

void ChartCard::setChart(const Chart &chart)
{
    m_view->setChart(chart);
    m_title->setText(chart.title);
}

} // namespace gpudesk
