// The blocks take the array's tiles in turn, and each thread keeps its sum in a register, so that nearly all of the
// time goes into 16-byte loads. Only at its end does a block add its threads' sums up. The block that finishes last
// adds up those of all blocks, always in the same order, which saves a second kernel and makes the answer repeatable.
//
// The arrays are aligned to 16 bytes. `partials` has a float for each block. `finished` is zero, and is left so.

#include "kernels/workloads/reduce/Tiling.cuh"
#include "kernels/workloads/reduce/Warp.cuh"

using namespace kernels::reduce;

__device__ float4 loadFour(const float *array, size_t vector)
{
    return __ldg(reinterpret_cast<const float4 *>(array) + vector);
}

struct Elements
{
    const float *x;

    __device__ float one(size_t i) const { return x[i]; }
    __device__ float sumOfFour(size_t vector) const
    {
        const float4 a = loadFour(x, vector);
        return (a.x + a.y) + (a.z + a.w);
    }
};

struct Products
{
    const float *x;
    const float *y;

    __device__ float one(size_t i) const { return x[i] * y[i]; }
    __device__ float sumOfFour(size_t vector) const
    {
        const float4 a = loadFour(x, vector);
        const float4 b = loadFour(y, vector);
        return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
    }
};

template <typename Terms>
__device__ float sumOfThread(Terms terms, size_t count)
{
    const size_t vectors = count / 4;
    size_t vector = size_t(blockIdx.x) * tileVectors + threadIdx.x;
    float sum = 0;
    for (; vector + (loadsPerThread - 1) * blockThreads < vectors; vector += size_t(gridDim.x) * tileVectors) {
#pragma unroll
        for (int load = 0; load < loadsPerThread; ++load)
            sum += terms.sumOfFour(vector + load * blockThreads);
    }

    // The array may end within a tile, and within a vector.
    for (; vector < vectors; vector += blockThreads)
        sum += terms.sumOfFour(vector);
    if (blockIdx.x == 0 && threadIdx.x < count % 4)
        sum += terms.one(4 * vectors + threadIdx.x);
    return sum;
}

/// Every thread gets the sum. A barrier must come between two calls.
__device__ float sumOverBlock(float value)
{
    constexpr int warps = blockThreads / warpLanes;
    __shared__ float warpSums[warps];
    const int lane = threadIdx.x % warpLanes;
    value = sumOverWarp(value);
    if (lane == 0)
        warpSums[threadIdx.x / warpLanes] = value;
    __syncthreads();
    return sumOverWarp(lane < warps ? warpSums[lane] : 0);
}

__device__ void sumOverGrid(float value, float *total, float *partials, unsigned *finished)
{
    value = sumOverBlock(value);
    bool isLast = false;
    if (threadIdx.x == 0) {
        partials[blockIdx.x] = value;
        __threadfence(); // Whoever sees this block counted also sees its sum.
        isLast = atomicInc(finished, gridDim.x - 1) == gridDim.x - 1; // The last one wraps the count around to zero.
        __threadfence();
    }
    if (!__syncthreads_or(isLast))
        return;

    float sum = 0;
    for (unsigned block = threadIdx.x; block < gridDim.x; block += blockThreads)
        sum += __ldcg(partials + block); // Past the first-level cache, which does not see other blocks' stores.
    sum = sumOverBlock(sum);
    if (threadIdx.x == 0)
        *total = sum;
}

extern "C" __global__ void __launch_bounds__(blockThreads)
    tuned_sum(const float *x, float *total, size_t count, float *partials, unsigned *finished)
{
    sumOverGrid(sumOfThread(Elements{x}, count), total, partials, finished);
}

extern "C" __global__ void __launch_bounds__(blockThreads)
    tuned_dot(const float *x, const float *y, float *total, size_t count, float *partials, unsigned *finished)
{
    sumOverGrid(sumOfThread(Products{x, y}, count), total, partials, finished);
}
