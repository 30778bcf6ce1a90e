#include "ui/charts/ChartPanel.h"

#include "core/base/Tr.h"

namespace gpudesk {

ChartPanel::ChartPanel(const QString &objectName, const QList<ChartKind> &kinds) : m_kinds(kinds)
{
    setObjectName(objectName);
    m_choice->setObjectName(objectName + "Kind");
    m_choice->setAccessibleName(Tr::tr("Chart"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const ChartKind &each : kinds)
        m_choice->addItem(each.title, each.name);
    setLayout(makeColumn({m_chart}));
    showChart();

    connect(m_choice, &QComboBox::currentIndexChanged, this, [this] {
        showChart();
        emit kindChanged();
    });
}

void ChartPanel::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    showChart();
}

void ChartPanel::setSource(const ChartSource &source)
{
    m_source = source;
    showChart();
}

void ChartPanel::selectKind(const QString &name)
{
    m_choice->setCurrentIndex(std::max(0, m_choice->findData(name)));
}

void ChartPanel::showChart()
{
    Chart next = kind().chartOf(m_source);
    if (m_source.run.results.isEmpty() && !m_placeholder.isEmpty())
        next.whyEmpty = m_placeholder;
    m_chart->setChart(next);
}

} // namespace gpudesk

#include "moc_ChartPanel.cpp"
