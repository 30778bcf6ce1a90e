#pragma once

#include "core/bench/Benchmark.h"
#include "ui/charts/ChartPanel.h"
#include "ui/results/ResultTable.h"
#include "ui/widgets/Banner.h"

#include <QProgressBar>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

namespace gpudesk {

/// A run as it goes: its progress, its warnings, its results and their chart as they come, and how it ended.
class RunPanel : public QWidget
{
    Q_OBJECT

public:
    enum class View { Chart, Table };

    RunPanel();

    void setView(View view) { m_tabs->setCurrentIndex(static_cast<int>(view)); }
    void follow(const Benchmark &benchmark);
    void showEnd(const BenchRun &run, const Result<> &outcome);
    void showError(const Error &error) { m_message->say(Tone::Bad, error.message); }
    void showNote(const QString &text) { m_message->say(Tone::Info, text); }

signals:
    void chartRequested(const QString &runId);

private:
    void showRun(const BenchRun &run);
    void drawChart();
    void showProgress(int done, int total, const QString &activity);
    void addNotice(const QString &sentence);

    BenchRun m_run;
    QTimer m_chartPause;
    QStringList m_notices;
    Label *m_activity = new Label("strong", Tr::tr("Ready"), Label::Overflow::Elide);
    Label *m_steps = new Label("caption");
    Button *m_results = new Button(Tr::tr("Show the results"), "showChart", "link");
    QProgressBar *m_progress = new QProgressBar;
    Banner *m_warnings = new Banner("benchWarnings", this);
    Banner *m_message = new Banner("benchMessage", this);
    ResultTable *m_table = new ResultTable("liveResults", Tr::tr("Each version is checked against a reference, then "
                                                                 "timed.\nIts result appears here."));
    ChartPanel *m_chart;
    QStackedWidget *m_pages = new QStackedWidget;
    QTabBar *m_tabs;
};

} // namespace gpudesk
