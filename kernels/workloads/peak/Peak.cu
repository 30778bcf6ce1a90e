#include "kernels/workloads/peak/Peak.cuh"

using namespace kernels::peak;

// A thread keeps `chains` elements in registers, blockThreads apart so that a warp's loads are contiguous. Their
// multiply-adds do not depend on each other, so one can start every cycle.
template <typename Real>
__device__ void multiplyAdd(const Real *__restrict__ input, Real *__restrict__ output, unsigned count)
{
    const unsigned first = blockIdx.x * blockThreads * chains + threadIdx.x;
    Real x[chains];
#pragma unroll
    for (int chain = 0; chain < chains; ++chain)
        x[chain] = input[min(first + chain * blockThreads, count - 1)];

#pragma unroll 1
    for (int done = 0; done < steps; done += unroll) {
#pragma unroll
        for (int i = 0; i < unroll * chains; ++i)
            x[i % chains] = x[i % chains] * Real(factor) + Real(addend);
    }

#pragma unroll
    for (int chain = 0; chain < chains; ++chain) {
        if (first + chain * blockThreads < count)
            output[first + chain * blockThreads] = x[chain];
    }
}

extern "C" __global__ void multiplyAdd_float(const float *input, float *output, unsigned count)
{
    multiplyAdd(input, output, count);
}

extern "C" __global__ void multiplyAdd_double(const double *input, double *output, unsigned count)
{
    multiplyAdd(input, output, count);
}
