#pragma once

#include "core/bench/Comparison.h"
#include "ui/results/Tile.h"

namespace gpudesk {

/// The few large figures that answer "is it worth it?" for one problem of a run.
class Headlines : public QWidget
{
    Q_OBJECT

public:
    Headlines();

    void showProblem(const BenchRun &run, const QList<Comparison> &comparisons, const Version &problem);

private:
    void showSpeedups(const BenchRun &run, const Comparison &comparison);
    void showRate(const BenchRun &run, const Version &problem);
    void showOwnKernel(const Comparison::Entry &own);
    void showBreakEven(const BreakEven &breakEven);
    void showBaseline(const BenchRun &run, const Version &problem);
    void showVerification(const BenchRun &run, const Version &problem);

    Tile *m_kernel = new Tile("kernelSpeedup");
    Tile *m_transfers = new Tile("wholeSpeedup");
    /// The most telling of the user's kernel, the break-even size and the baseline.
    Tile *m_context = new Tile("context");
    Tile *m_verification = new Tile("verification");
};

} // namespace gpudesk
