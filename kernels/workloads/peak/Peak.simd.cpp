#include "kernels/workloads/peak/Peak.simd.h"

#include "kernels/backends/cpu/Simd.h"
#include "kernels/workloads/peak/Peak.cuh"

namespace kernels::peak {

template <Isa isa, typename Real>
void CpuKernel<isa, Real>::multiplyAdd(const Real *input, Real *output, std::size_t count)
{
    Real padded[chains * lanes<Real>] = {};
    __builtin_memcpy(padded, input, count * sizeof(Real));
    Vector<Real> x[chains];
#pragma GCC unroll 16
    for (int chain = 0; chain < chains; ++chain)
        x[chain] = load(padded + chain * lanes<Real>);

    for (int step = 0; step < steps; ++step) {
#pragma GCC unroll 16
        for (int chain = 0; chain < chains; ++chain)
            x[chain] = x[chain] * Real{factor} + Real{addend};
    }

#pragma GCC unroll 16
    for (int chain = 0; chain < chains; ++chain)
        store(padded + chain * lanes<Real>, x[chain]);
    __builtin_memcpy(output, padded, count * sizeof(Real));
}

template struct CpuKernel<thisIsa, float>;
template struct CpuKernel<thisIsa, double>;

} // namespace kernels::peak
