#pragma once

#include "kernels/backends/Backend.h"
#include "kernels/harness/Effort.h"

#include <optional>

namespace kernels {

/// The best that a device does at the simplest jobs, against which every rate is judged.
struct Peaks
{
    std::optional<double> copyBytesPerSecond; ///< Read plus written.
    std::optional<double> fp32OperationsPerSecond;
    std::optional<double> fp64OperationsPerSecond;
};

/// Of two devices that work at once.
Peaks operator+(const Peaks &a, const Peaks &b);

/// With the driver's copy, and the kernels of the workloads `stream` and `peak`.
Peaks measurePeaks(Backend &backend, Effort effort);

} // namespace kernels
