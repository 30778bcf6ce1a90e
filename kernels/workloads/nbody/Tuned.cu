// A pair takes 12 floating-point instructions and a reciprocal square root, and the aim is to issue little else.
//
// A block owns 128 targets, and its threads form 8 teams (y) of 32 (x). Every team holds all those targets in
// registers, four to a thread, so one read of a source serves four pairs. Sources pass through shared memory in tiles
// of 1024, of which each team takes an eighth; at the end the teams add up. Sharing out the sources as well as the
// targets gives eight times the threads, so that some ten thousand bodies already fill a large card.

#include "kernels/backends/cuda/FastMath.cuh"
#include "kernels/workloads/nbody/Nbody.cuh"

using namespace kernels;
using namespace kernels::nbody;

__device__ void addPull(float3 &sum, float3 target, float4 source, float softeningSquared)
{
    const float dx = source.x - target.x;
    const float dy = source.y - target.y;
    const float dz = source.z - target.z;
    const float inverse = fast::rsqrt(softeningSquared + dx * dx + dy * dy + dz * dz);
    const float strength = source.w * inverse * (inverse * inverse);
    sum.x += dx * strength;
    sum.y += dy * strength;
    sum.z += dz * strength;
}

/// Beyond the last body are bodies without mass.
__device__ float4 bodyAt(const float4 *bodies, int index, int count)
{
    return index < count ? bodies[index] : float4{};
}

/// Three loads, on purpose. One of 16 bytes would put each coordinate into the same bank of registers as the source's,
/// and every subtraction would then take two cycles to read its operands.
__device__ float3 positionOf(const float4 &body)
{
    const float *coordinates = reinterpret_cast<const float *>(&body);
    return {__ldg(coordinates), __ldg(coordinates + 1), __ldg(coordinates + 2)};
}

// Asking for only two blocks at a time frees the compiler to spend registers on overlapping more pairs.
extern "C" __global__ void __launch_bounds__(blockThreads, 2)
    tuned(const float4 *__restrict__ bodies, float3 *__restrict__ accelerations, int count, float softeningSquared)
{
    __shared__ float4 tile[tileSources];
    __shared__ float3 teamSums[teams][blockTargets];
    const int member = threadIdx.x;
    const int team = threadIdx.y;
    const int thread = team * teamThreads + member;
    const int firstTarget = blockIdx.x * blockTargets;

    float3 targets[targetsPerThread];
    float3 sums[targetsPerThread] = {};
#pragma unroll
    for (int t = 0; t < targetsPerThread; ++t)
        targets[t] = positionOf(bodies[min(firstTarget + t * teamThreads + member, count - 1)]);

    for (int firstSource = 0; firstSource < count; firstSource += tileSources) {
#pragma unroll
        for (int i = 0; i < tileSources; i += blockThreads)
            tile[i + thread] = bodyAt(bodies, firstSource + i + thread, count);
        __syncthreads();
#pragma unroll 16
        for (int i = 0; i < sliceSources; ++i) {
            const float4 source = tile[team * sliceSources + i];
#pragma unroll
            for (int t = 0; t < targetsPerThread; ++t)
                addPull(sums[t], targets[t], source, softeningSquared);
        }
        __syncthreads();
    }

#pragma unroll
    for (int t = 0; t < targetsPerThread; ++t)
        teamSums[team][t * teamThreads + member] = sums[t];
    __syncthreads();
    if (thread < blockTargets && firstTarget + thread < count) {
        float3 total{};
        for (int i = 0; i < teams; ++i) {
            const float3 part = teamSums[i][thread];
            total = {total.x + part.x, total.y + part.y, total.z + part.z};
        }
        accelerations[firstTarget + thread] = total;
    }
}
