#pragma once

#include "core/bench/BenchRun.h"

namespace gpudesk {

/// One problem, with the best that each device did on it against the CPU.
struct Comparison
{
    struct Entry
    {
        BenchResult result;
        Speedup speedup;
    };

    Version problem;
    BenchResult baseline;
    /// A device's fastest verified version that is not naive, as the baseline is the CPU's. In the run's order.
    QList<Entry> entries;
};

/// Every problem of the run that has both a baseline and something to compare with it.
QList<Comparison> compareWithCpu(const BenchRun &run);
/// What to tell somebody whose run gives none.
QString whyNoComparison();

} // namespace gpudesk
