#pragma once

#include "kernels/backends/cpu/Isa.h"

namespace kernels::scale {

/// The output is aligned to a cache line.
template <Isa>
void doubleEach(const int *input, int *output, std::size_t count);

} // namespace kernels::scale
