// A block of 64 threads takes a batch of 1024 paths, and writes the sum of their payoffs. A path lives in registers:
// its random numbers are a function of its index, so there is no generator whose state would have to be loaded or
// saved. Simulation.cuh says what is simulated.

#include "kernels/backends/cuda/FastMath.cuh"
#include "kernels/workloads/montecarlo/Simulation.cuh"

using namespace kernels;
using namespace kernels::montecarlo;

__device__ uint4 philox(uint4 words, unsigned key0, unsigned key1)
{
#pragma unroll
    for (int round = 0; round < philoxRounds; ++round, key0 += philoxKeyStep0, key1 += philoxKeyStep1) {
        words = {__umulhi(philoxMultiplier1, words.z) ^ words.y ^ key0, philoxMultiplier1 * words.z,
                 __umulhi(philoxMultiplier0, words.x) ^ words.w ^ key1, philoxMultiplier0 * words.x};
    }
    return words;
}

/// Puts the lowest 23 bits behind the point of 1.0, which is quicker than converting an integer.
__device__ float onePlusFraction(unsigned word)
{
    return __uint_as_float(word & 0x007FFFFF | 0x3F800000);
}

__device__ float2 normalPair(unsigned a, unsigned b)
{
    constexpr float twoPi = 6.2831853F;
    const float radius = fast::sqrt(2 * fabsf(fast::log(2 - onePlusFraction(a))));
    const float angle = twoPi * (onePlusFraction(b) - 1.5F);
    return {radius * __cosf(angle), radius * __sinf(angle)};
}

__device__ float payoff(const Simulation &simulation, unsigned path)
{
    float logGrowth = 0;
    float sumOverDates = 0;
#pragma unroll
    for (unsigned quartet = 0; quartet < dates / 4; ++quartet) {
        const uint4 words = philox({path, quartet, 0, 0}, simulation.key[0], simulation.key[1]);
        const float2 early = normalPair(words.x, words.y);
        const float2 late = normalPair(words.z, words.w);
        const float normals[] = {early.x, early.y, late.x, late.y};
#pragma unroll
        for (const float normal : normals) {
            logGrowth += simulation.drift + simulation.deviation * normal;
            sumOverDates += logGrowth;
        }
    }
    return fmaxf(simulation.spot * fast::exp(sumOverDates / dates) - simulation.strike, 0);
}

extern "C" __global__ void __launch_bounds__(blockThreads)
    tuned(const Simulation *__restrict__ input, float *__restrict__ batchSums, unsigned paths)
{
    __shared__ float sums[blockThreads];
    const Simulation simulation = *input;
    const unsigned first = blockIdx.x * batchPaths;
    const unsigned end = min(first + batchPaths, paths);

    float sum = 0;
    for (unsigned path = first + threadIdx.x; path < end; path += blockThreads)
        sum += payoff(simulation, path);
    sums[threadIdx.x] = sum;
    __syncthreads();

    // Beside the thousands of instructions above, a cleverer reduction would gain nothing.
    if (threadIdx.x == 0) {
        for (int i = 1; i < blockThreads; ++i)
            sum += sums[i];
        batchSums[blockIdx.x] = sum;
    }
}
