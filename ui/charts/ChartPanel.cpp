#include "ui/charts/ChartPanel.h"

#include "core/base/Tr.h"
#include "ui/charts/ImageDialog.h"

namespace gpudesk {

ChartPanel::ChartPanel(const QString &objectName, const QList<ChartKind> &kinds) : m_kinds(kinds)
{
    setObjectName(objectName);
    m_choice->setObjectName(objectName + "Kind");
    m_choice->setAccessibleName(Tr::tr("Chart"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const ChartKind &each : kinds)
        m_choice->addItem(each.title, each.name);
    QHBoxLayout *header = makeRow({m_title, m_view->tools(), m_choice}, 12);
    header->setStretchFactor(m_title, 1);
    QVBoxLayout *column = makeColumn({header, m_view}, 4);
    column->setStretchFactor(m_view, 1);
    setLayout(column);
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

void ChartPanel::exportImage()
{
    QList<ImageDialog::Offer> offers;
    for (const ChartKind &each : std::as_const(m_kinds))
        offers.append({each.chartOf(m_source), each.name + '-' + m_source.run.id});
    auto *dialog = new ImageDialog(offers, m_choice->currentIndex(), this);
    connect(dialog, &ImageDialog::exported, this, &ChartPanel::exported);
    dialog->open();
}

void ChartPanel::showChart()
{
    Chart next = kind().chartOf(m_source);
    if (m_source.run.results.isEmpty() && !m_placeholder.isEmpty())
        next.whyEmpty = m_placeholder;
    m_view->setChart(next);
    m_title->setText(chart().title);
    m_title->setToolTip(plainToolTip(chart().title));
}

} // namespace gpudesk

#include "moc_ChartPanel.cpp"
