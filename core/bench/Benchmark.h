#pragma once

#include "core/bench/BenchRequest.h"
#include "core/bench/RunStore.h"
#include "core/bench/RunnerCall.h"

namespace gpudesk {

/// A benchmark run in progress. Each result is stored as it arrives, so whatever ends the run costs only one version.
class Benchmark : public QObject
{
    Q_OBJECT

public:
    Benchmark(const RunnerAccess &access, RunStore &store, const BenchRequest &request, Instant now,
              QObject *parent = nullptr);

    const BenchRun &run() const { return m_run; }
    /// Arrives once run() is final and stored. After an error, run() still holds what was finished.
    Reply<> outcome() const { return m_outcome.reply(); }
    void cancel();

signals:
    /// `total` is 0 until the runner has made its plan.
    void progressed(int done, int total, const QString &activity);
    void runChanged();

private:
    void takeMessage(const QString &type, const QJsonObject &message);
    void finish(const Result<> &outcome);
    Reply<> storeRun();

    RunStore &m_store;
    BenchRun m_run;
    std::unique_ptr<RunnerCall> m_call;
    int m_total = 0;
    Promise<> m_outcome;
};

} // namespace gpudesk
