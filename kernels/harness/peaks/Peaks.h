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

Peaks measurePeaks(Backend &backend, Effort effort);

} // namespace kernels
