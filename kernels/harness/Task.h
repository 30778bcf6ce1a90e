#pragma once

#include "kernels/harness/Peaks.h"
#include "kernels/harness/Workload.h"

namespace kernels {

/// A version of a workload on a problem: what one result is about.
struct Task
{
    const Workload &workload;
    const Version &version;
    Problem problem;

    Tally tally() const;
    /// The time that a run would take at the device's peak; zero if that is unknown.
    Seconds idealTime(const Peaks &peaks) const;
    /// The rate of such a run.
    std::optional<double> peakRate(const Peaks &peaks) const;
    /// What one of several devices does of it. Throws Unsupported if that would be nothing.
    Task part(std::size_t index, std::size_t parts) const;
};

} // namespace kernels
