#pragma once

namespace kernels::reduce {

constexpr int warpLanes = 32;
constexpr unsigned allLanes = 0xFFFFFFFF;

/// Every lane gets the sum. Shuffles pass values from register to register, with neither memory nor a barrier.
__device__ inline float sumOverWarp(float value)
{
#pragma unroll
    for (int distance = warpLanes / 2; distance > 0; distance /= 2)
        value += __shfl_xor_sync(allLanes, value, distance);
    return value;
}

} // namespace kernels::reduce
