#pragma once

#include "core/bench/RunStore.h"
#include "ui/charts/ChartPanel.h"
#include "ui/results/FiguresCard.h"
#include "ui/results/Headlines.h"

namespace gpudesk {

/// One run: a chart of all its workloads, and for the chosen one its headlines, a chart and a table.
class RunPage : public QWidget
{
    Q_OBJECT

public:
    RunPage(RunStore &store, const QTimeZone &zone);

    /// It must have a result.
    void setRun(const BenchRun &run);
    /// What the charts are made from. The other runs are there once a chart has needed them.
    const ChartSource &source() const { return m_source; }
    /// Arrives once source() has the other runs.
    Reply<> loadOtherRuns();

signals:
    void problemChosen(const gpudesk::Version &problem);

private:
    void showProblem(const Version &problem);
    void showChosenKind();

    RunStore &m_store;
    ChartSource m_source;
    bool m_hasChosenKind = false; ///< Until the user has, the second chart is the one that suits the problem.

    Headlines *m_headlines = new Headlines;
    ChartPanel *m_overview;
    ChartPanel *m_detail;
    FiguresCard *m_figures = new FiguresCard;
};

} // namespace gpudesk
