#pragma once

#include "kernels/backends/cpu/Isa.h"

// Not `stream`, which in a .simd.cpp file is the store of Streaming.h.
namespace kernels::streaming {

/// a = b + factor c. `a` is aligned to a cache line.
template <Isa>
void triad(const float *b, const float *c, float *a, std::size_t count, float factor);

} // namespace kernels::streaming
