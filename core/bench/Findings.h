#pragma once

#include "core/bench/Comparison.h"
#include "core/bench/KernelVerdict.h"

/// What a run's figures come to, in sentences that the commands and the window share.
namespace gpudesk {

/// "2 devices: 1.90×, 95 % efficiency", or nothing for a result that has no scaling.
QString describeScaling(const BenchRun &run, const BenchResult &result);

/// From which size the work pays off, or nothing unless it was compared at several.
QString describeBreakEven(const QList<Comparison> &comparisons, const Version &work);

/// The lines of the MATLAB trial for one problem, or none for a run of another kind.
QStringList describeMatlabTrial(const BenchRun &run, const Comparison &comparison);

/// The MATLAB trial, each break-even size, and the verdict on a right kernel of the user's own.
QStringList describeFindings(const BenchRun &run);

/// Why a run that reached its end is a failure all the same.
std::optional<Error> faultOf(const BenchRun &run);

} // namespace gpudesk
