#pragma once

#include "kernels/backends/cpu/Isa.h"

namespace kernels {

template <Isa>
struct PeakKernels
{
    /// Takes each of peakChains vectors through `steps` multiply-adds, starting from the one at `result`.
    template <typename Real>
    static void multiplyAdd(Real *result, int steps);
};

} // namespace kernels
