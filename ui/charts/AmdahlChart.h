#pragma once

#include "core/bench/Amdahl.h"
#include "ui/charts/Chart.h"

namespace gpudesk {

/// The whole program's gain at every share, under its ceiling, with a mark at the law's own. `run` measured the
/// speedup.
Chart amdahlChart(const Amdahl &law, const BenchRun &run);

} // namespace gpudesk
