#pragma once

#include "kernels/backends/cpu/Isa.h"

namespace kernels::peak {

/// Takes up to `chains` vectors' worth of elements through all steps.
template <Isa, typename Real>
struct CpuKernel
{
    static void multiplyAdd(const Real *input, Real *output, std::size_t count);
};

} // namespace kernels::peak
