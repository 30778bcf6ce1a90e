#pragma once

#include "core/bench/BenchRun.h"
#include "ui/charts/Chart.h"

namespace gpudesk {

/// The run's devices, date, baseline and caveats.
QList<Chart::Caption> captionsOf(const BenchRun &run);
/// The same without the baseline, for a chart that compares nothing with the CPU.
QList<Chart::Caption> deviceCaptionsOf(const BenchRun &run);

} // namespace gpudesk
