#pragma once

#include "core/bench/RunStore.h"
#include "ui/charts/ChartView.h"
#include "ui/results/Headlines.h"
#include "ui/results/ProblemTable.h"
#include "ui/results/ResultTable.h"
#include "ui/widgets/Banner.h"

#include <QComboBox>
#include <QStackedWidget>

namespace gpudesk {

/// Answers "is the GPU worth it?": one stored run as figures, a chart and a table.
class ResultsScreen : public QWidget
{
    Q_OBJECT

public:
    ResultsScreen(RunStore &store, const QTimeZone &zone);

    /// Lists the stored runs anew and shows the one with this id, or else the latest.
    Reply<> showRun(const QString &id = {});

signals:
    void benchmarkRequested();

private:
    QWidget *makeEmptyPage();
    QWidget *makeRunPage();
    Reply<> loadChosenRun();
    void display(const BenchRun &run);
    void showChosenWorkload();
    void showProblem(const Version &problem);
    void chooseExportFile();
    void exportTo(const QString &path);

    RunStore &m_store;
    QTimeZone m_zone;
    BenchRun m_run;
    QList<Comparison> m_comparisons;

    Label *m_subtitle = new Label("muted", {}, Label::Overflow::Elide);
    QComboBox *m_runs = new QComboBox;
    Button *m_export = new Button(Tr::tr("Export…"), "export", "primary");
    Banner *m_message = new Banner("resultsMessage", this);
    Banner *m_caveats = new Banner("resultsCaveats", this);
    QStackedWidget *m_pages = new QStackedWidget;
    Headlines *m_headlines = new Headlines;
    Label *m_chartTitle = new Label("strong");
    ChartView *m_chart = new ChartView;
    QComboBox *m_workloadChoice = new QComboBox;
    ProblemTable *m_problems = new ProblemTable;
    Banner *m_findings = new Banner("findings", this);
    ResultTable *m_table = new ResultTable("resultTable", {});
    Label *m_remarks = new Label("caption", {}, Label::Overflow::Wrap);
};

} // namespace gpudesk
