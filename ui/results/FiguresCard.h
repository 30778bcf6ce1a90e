#pragma once

#include "ui/results/ProblemTable.h"
#include "ui/results/ResultTable.h"
#include "ui/widgets/Banner.h"

#include <QComboBox>
#include <QTabWidget>

namespace gpudesk {

/// The choice of one of a run's problems, and the figures of its versions.
class FiguresCard : public QTabWidget
{
    Q_OBJECT

public:
    FiguresCard();

    /// Chooses its most telling problem. It must have a result.
    void setRun(const BenchRun &run);
    /// Does nothing for one that has no result.
    void chooseProblem(const Version &problem);
    const QList<Comparison> &comparisons() const { return m_comparisons; }

signals:
    void problemChosen(const gpudesk::Version &problem);

private:
    void chooseWorkload(const QString &workload);
    void showProblem(const Version &problem);

    BenchRun m_run;
    QList<Comparison> m_comparisons;

    QComboBox *m_workloads = new QComboBox;
    ProblemTable *m_problems = new ProblemTable;
    Banner *m_findings = new Banner("findings", this);
    ResultTable *m_table = new ResultTable("resultTable", {});
    Label *m_remarks = new Label("caption", {}, Label::Overflow::Wrap);
};

} // namespace gpudesk
