#pragma once

#include "kernels/harness/Workload.h"
#include "kernels/harness/peaks/Peaks.h"

namespace kernels {

/// A version of a workload on a problem: what one result is about.
struct Task
{
    const Workload &workload;
    const Version &version;
    Problem problem;

    /// Bytes or operations, whichever the workload's rate counts.
    double amount() const
    {
        const Work work = workload.work(problem);
        return workload.bound == Bound::Memory ? work.bytes : work.operations;
    }

    /// The device's best amount a second, if that is known.
    std::optional<double> peak(const Peaks &peaks) const
    {
        if (workload.bound == Bound::Memory)
            return peaks.copyBytesPerSecond;
        return problem.isDouble() ? peaks.fp64OperationsPerSecond : peaks.fp32OperationsPerSecond;
    }

    /// The time that a run would take at that peak; zero if it is unknown.
    Seconds idealTime(const Peaks &peaks) const { return Seconds(peak(peaks) ? amount() / *peak(peaks) : 0); }
};

} // namespace kernels
