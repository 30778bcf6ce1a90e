#pragma once

#include "core/bench/Benchmark.h"
#include "ui/benchmarks/BenchForm.h"
#include "ui/results/ResultTable.h"
#include "ui/widgets/Banner.h"

#include <QProgressBar>

namespace gpudesk {

/// Starts a benchmark, and shows its progress and its results as they come.
class BenchmarksScreen : public QWidget
{
    Q_OBJECT

public:
    BenchmarksScreen(RunnerAccess runner, RunStore &store, HostSource &hosts, const Clock &clock);

    /// Arrives once the runner has listed its workloads.
    Reply<QJsonObject> workloadsListed() const { return m_workloads; }
    void selectHost(const QString &host);

signals:
    /// The run has ended with at least one result, and is stored.
    void runStored(const QString &id, bool isComplete);

private:
    void start();
    void showProgress(int done, int total, const QString &activity);
    void conclude(const Result<> &outcome);
    void showRunning(bool isRunning);

    RunnerAccess m_runner;
    RunStore &m_store;
    const Clock &m_clock;
    Reply<QJsonObject> m_workloads;
    Benchmark *m_benchmark = nullptr;

    BenchForm *m_form;
    Button *m_start = new Button(Tr::tr("Run"), "startBenchmark", "primary");
    Button *m_cancel = new Button(Tr::tr("Cancel"), "cancelBenchmark");
    Label *m_activity = new Label("strong", Tr::tr("Ready"), Label::Overflow::Elide);
    Label *m_steps = new Label("caption");
    QProgressBar *m_progress = new QProgressBar;
    Banner *m_message = new Banner("benchMessage", this);
    ResultTable *m_table = new ResultTable("liveResults", Tr::tr("Each version is checked against a reference, then "
                                                                 "timed.\nIts result appears here."));
};

} // namespace gpudesk
