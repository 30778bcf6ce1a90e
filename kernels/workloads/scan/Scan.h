#pragma once

#include "kernels/backends/GridBackend.h"
#include "kernels/harness/Workload.h"

namespace kernels::scan {

/// OpenCL's single pass, for a GPU. A group looks `patience` times for an earlier tile's sum before it adds that up.
Launch inOpenClTiles(GridBackend &backend, const Problem &problem, const Buffers &buffers, std::size_t patience);

} // namespace kernels::scan
