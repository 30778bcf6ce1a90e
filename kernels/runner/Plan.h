#pragma once

#include "kernels/harness/Task.h"
#include "kernels/runner/Options.h"

namespace runner {

/// What one child process measures.
struct Step
{
    kernels::Device device;
    std::optional<kernels::Task> task; ///< None for the step that measures the device's peaks.
};

/// Every device's peaks, then workload by workload, precision by precision and size by size, the versions for each
/// device.
std::vector<Step> planSteps(const std::vector<kernels::Device> &devices, const Options &options);

} // namespace runner
