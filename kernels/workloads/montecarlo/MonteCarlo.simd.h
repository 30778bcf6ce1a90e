#pragma once

#include "kernels/backends/cpu/Isa.h"
#include "kernels/workloads/montecarlo/Simulation.cuh"

namespace kernels::montecarlo {

/// Of the paths from `first` up to `end`.
template <Isa>
float sumOfPayoffs(const Simulation &simulation, unsigned first, unsigned end);

} // namespace kernels::montecarlo
