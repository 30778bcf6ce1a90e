#pragma once

#include "kernels/backends/GridBackend.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/backends/cuda/CudaBackend.h"
#include "kernels/harness/Workload.h"

/// c = a b for square row-major matrices. The buffers are a, b and c. One of several devices has only some rows of a
/// and c, which the reference and tunedOnGrid() allow for.
namespace kernels::matmul {

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs);

Launch naiveOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers);
Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers);
Launch withOpenBlas(CpuBackend &cpu, const Problem &problem, const Buffers &buffers);

Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers);
Launch withCublas(CudaBackend &cuda, const Problem &problem, const Buffers &buffers);
Version clblastVersion();

} // namespace kernels::matmul
