#pragma once

#include "ui/charts/RunCharts.h"
#include "ui/charts/TitledChart.h"

#include <QComboBox>

namespace gpudesk {

/// One chart of a run at a time, under its title and the choice of its kind.
class ChartPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ChartPanel(const QString &objectName, const QList<ChartKind> &kinds = ChartKind::all());

    /// What it says while the run has no results.
    void setPlaceholder(const QString &text);
    void setSource(const ChartSource &source);
    const ChartKind &kind() const { return m_kinds[m_choice->currentIndex()]; }
    void selectKind(const QString &name);
    const Chart &chart() const { return m_chart->chart(); }
    ChartView *view() const { return m_chart->view(); }

signals:
    /// A kind that needsOtherRuns wants a source that has them.
    void kindChanged();

private:
    void showChart();

    QList<ChartKind> m_kinds;
    ChartSource m_source;
    QString m_placeholder;
    QComboBox *m_choice = new QComboBox;
    TitledChart *m_chart = new TitledChart(m_choice);
};

} // namespace gpudesk
