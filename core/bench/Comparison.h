#pragma once

#include "core/bench/BenchRun.h"

namespace gpudesk {

/// One problem on one host, with the best that each device did on it against the CPU.
struct Comparison
{
    struct Entry
    {
        BenchResult result;
        Speedup speedup;
    };

    Version problem;
    BenchResult baseline;
    /// A device's fastest verified version, chosen as the baseline is among the CPU's. In the run's order.
    QList<Entry> entries;
    /// The user's kernel on each device, also where it is wrong and so has no speedup.
    QList<Entry> own;

    /// The entry of a single device that is fastest by `measure`, or an empty one.
    Entry best(std::optional<double> Speedup::*measure) const;
};

/// Every problem of the run that has both a baseline and something to compare with it.
QList<Comparison> compareWithCpu(const BenchRun &run);
/// That of `problem`, or an empty one.
Comparison comparisonOf(const QList<Comparison> &comparisons, const Version &problem);
/// Of each kind of work, only its largest size.
QList<Comparison> largestOf(const QList<Comparison> &comparisons);
/// Of `problems` at their largest sizes, the one that gains most once the transfers are paid for. matmul goes first,
/// since it has every kind of version and so every chart.
Version mostTelling(const QList<Comparison> &comparisons, const QList<Version> &problems);

/// Between which sizes of a sweep a device starts to beat the CPU for good, transfers included.
struct BreakEven
{
    std::optional<qint64> slowerAt;   ///< The largest size at which it does not.
    std::optional<qint64> fasterFrom; ///< The next size that was measured.
    std::optional<double> estimate{}; ///< Between the two, where the speedup reaches 1× on logarithmic axes.
};

/// Nothing unless `work` was compared at several sizes.
std::optional<BreakEven> breakEvenOf(const QList<Comparison> &comparisons, const Version &work);

/// "9.61×"
QString formatTimes(std::optional<double> factor);

} // namespace gpudesk
