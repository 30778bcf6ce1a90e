#pragma once

#include "kernels/backends/GridBackend.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/harness/Workload.h"
#include "kernels/workloads/sort/Sort.cuh"

namespace kernels::sort {

// The buffers are the keys as given, which stay as they are, and the keys in ascending order.
Launch radixOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers);
Launch radixOnCuda(GridBackend &cuda, const Problem &problem, const Buffers &buffers);
Launch radixOnOpenCl(GridBackend &openCl, const Problem &problem, const Buffers &buffers);
Launch bitonicOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers);

} // namespace kernels::sort
