#pragma once

#include "kernels/harness/Task.h"
#include "kernels/runner/Options.h"

namespace runner {

/// One measurement.
struct Step
{
    std::vector<kernels::Device> devices; ///< Several if they work at once, and then of one back end and kind.
    std::optional<kernels::Task> task;    ///< None for the step that measures a device's peaks.
};

/// Every device's peaks, then workload by workload, problem by problem and size by size: the versions for each device,
/// and the tuned one on 2, 4, ... and all of like devices at once. Throws Refusal if no version suits the devices.
std::vector<Step> planSteps(const std::vector<kernels::Device> &devices, const Options &options);

} // namespace runner
