#pragma once

#include "core/bench/Repetition.h"
#include "ui/benchmarks/PlaceForm.h"
#include "ui/benchmarks/RunPanel.h"
#include "ui/benchmarks/SizeForm.h"
#include "ui/benchmarks/WorkloadForm.h"
#include "ui/editor/KernelEditor.h"

#include <QTabWidget>

namespace gpudesk {

/// Starts a benchmark, of our workloads or of the user's own kernel, and shows it as it goes.
class BenchmarksScreen : public QWidget
{
    Q_OBJECT

public:
    BenchmarksScreen(BenchServices services, const LiveCalendar &calendar);

    /// Arrives once the runner has listed its workloads.
    Reply<QList<Workload>> workloadsListed() const { return m_listed; }
    void selectHost(const QString &host);
    /// Starts it again as it was. For a run of another lab, it asks whether to use the hosts that are ticked.
    void repeat(const BenchRun &run);

    bool isRunning() const { return m_benchmark != nullptr; }
    bool hasUnsavedWork() const { return m_editor->hasUnsavedWork(); }
    /// Shows the kernel, and goes on once the user has saved or discarded it.
    void settleUnsavedWork(const KernelEditor::Continuation &goOn);

signals:
    /// The run has ended with at least one result, and is stored.
    void runStored(const QString &id);
    void resultsRequested(const QString &id);

private:
    QLayout *makeBody();
    Result<BenchRequest> request() const;
    Result<> applyKernelTo(BenchRequest &request) const;
    void start(const Result<BenchRequest> &wanted);
    void resumeNextQueued();
    void watch(Benchmark *benchmark, const std::optional<BenchRequest> &request);
    void startAgain(const Result<Repetition> &again);
    Reply<bool> askToBook(const QString &need, const QString &question);
    void conclude(const std::optional<BenchRequest> &request, const Result<> &outcome);
    void showRunning(bool isRunning);

    BenchServices m_services;
    Reply<QList<Workload>> m_listed;
    Benchmark *m_benchmark = nullptr;
    QList<Result<QueuedRun>> m_queued = QueuedRun::loadAll(m_services.queuedRunsFolder); ///< From before this start.

    PlaceForm *m_place;
    SizeForm *m_sizes = new SizeForm;
    QTabWidget *m_tabs = new QTabWidget;
    WorkloadForm *m_workloads = new WorkloadForm;
    KernelEditor *m_editor = new KernelEditor;
    RunPanel *m_panel = new RunPanel;
    Button *m_start = new Button(Tr::tr("Run"), "startBenchmark", "primary");
    Button *m_cancel = new Button(Tr::tr("Cancel"), "cancelBenchmark");
};

} // namespace gpudesk
