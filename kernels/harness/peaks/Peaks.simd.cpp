#include "kernels/harness/peaks/Peaks.simd.h"

#include "kernels/backends/cpu/Simd.h"
#include "kernels/harness/peaks/Peaks.cuh"

namespace kernels {

template <Isa isa>
template <typename Real>
void PeakKernels<isa>::multiplyAdd(Real *result, int steps)
{
    Vector<Real> chains[peakChains];
#pragma GCC unroll 16
    for (int chain = 0; chain < peakChains; ++chain)
        chains[chain] = load(result) + static_cast<Real>(chain);

    for (int step = 0; step < steps; ++step) {
#pragma GCC unroll 16
        for (int chain = 0; chain < peakChains; ++chain)
            chains[chain] = chains[chain] * Real(0.75) + Real(0.75);
    }

    Vector<Real> sum{};
#pragma GCC unroll 16
    for (int chain = 0; chain < peakChains; ++chain)
        sum += chains[chain];
    store(result, sum);
}

template void PeakKernels<thisIsa>::multiplyAdd(float *, int);
template void PeakKernels<thisIsa>::multiplyAdd(double *, int);

} // namespace kernels
