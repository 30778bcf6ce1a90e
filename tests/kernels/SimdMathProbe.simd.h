#pragma once

#include "kernels/backends/cpu/Isa.h"

namespace kernels::test {

enum class MathFunction { Rsqrt, Sqrt, Exp, Log, Cos, Sin };

/// Replaces each value by what SimdMath.h makes of it. The count is a multiple of 16.
template <Isa>
void applyToEach(MathFunction function, float *values, std::size_t count);

} // namespace kernels::test
