#pragma once

#include "kernels/backends/cpu/Isa.h"

namespace kernels::reduce {

template <Isa>
float sumOf(const float *x, std::size_t count);

template <Isa>
float dotOf(const float *x, const float *y, std::size_t count);

} // namespace kernels::reduce
