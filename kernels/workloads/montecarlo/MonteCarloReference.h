#pragma once

#include "kernels/harness/Workload.h"
#include "kernels/workloads/montecarlo/Simulation.cuh"

#include <array>

namespace kernels::montecarlo {

using Quartet = std::array<std::uint32_t, 4>;

/// Philox 4x32-10.
Quartet philox(Quartet counter, std::uint32_t key0, std::uint32_t key1);

/// In double precision.
double exactPayoff(const Simulation &simulation, std::uint32_t path);

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs);

} // namespace kernels::montecarlo
