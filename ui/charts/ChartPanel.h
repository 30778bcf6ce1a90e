#pragma once

#include "ui/charts/ChartView.h"
#include "ui/charts/RunCharts.h"
#include "ui/widgets/Controls.h"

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
    const Chart &chart() const { return m_view->chart(); }

    /// Opens the dialog for an image of any of the kinds, starting with the one on view.
    void exportImage();

signals:
    /// A kind that needsOtherRuns wants a source that has them.
    void kindChanged();
    /// In a sentence, where the image went.
    void exported(const QString &message);

private:
    void showChart();

    QList<ChartKind> m_kinds;
    ChartSource m_source;
    QString m_placeholder;
    Label *m_title = new Label("strong", {}, Label::Overflow::Elide);
    QComboBox *m_choice = new QComboBox;
    ChartView *m_view = new ChartView;
};

} // namespace gpudesk
