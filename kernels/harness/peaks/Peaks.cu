#include "kernels/harness/peaks/Peaks.cuh"

using namespace kernels;

// Independent chains of multiply-adds that touch no memory until the end.
template <typename Real>
__device__ void multiplyAdd(Real *results, int rounds)
{
    Real chains[peakChains];
#pragma unroll
    for (int chain = 0; chain < peakChains; ++chain)
        chains[chain] = threadIdx.x + chain;

    for (int round = 0; round < rounds; ++round) {
#pragma unroll
        for (int step = 0; step < peakUnroll * peakChains; ++step)
            chains[step % peakChains] = chains[step % peakChains] * Real(0.75) + Real(0.75);
    }

    Real sum = 0;
#pragma unroll
    for (int chain = 0; chain < peakChains; ++chain)
        sum += chains[chain];
    results[blockIdx.x * blockDim.x + threadIdx.x] = sum;
}

extern "C" __global__ void multiplyAdd_float(float *results, int rounds)
{
    multiplyAdd(results, rounds);
}

extern "C" __global__ void multiplyAdd_double(double *results, int rounds)
{
    multiplyAdd(results, rounds);
}
