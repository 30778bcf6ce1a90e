#pragma once

#include "kernels/backends/cpu/Isa.h"

namespace kernels::scan {

/// Writes the running sums, which start from `before`. The output is aligned to a cache line.
template <Isa>
void scanRun(const float *input, float *output, std::size_t count, float before);

} // namespace kernels::scan
