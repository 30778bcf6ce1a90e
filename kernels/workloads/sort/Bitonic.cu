// Batcher's bitonic sort merges sorted runs in pairs, to runs of 2, 4, 8... keys. A merge first compares each key of
// the first half with its mirror image in the second, and then keys at half the distance each time, down to neighbours.
//
// Written this way, every comparison puts the smaller key first. So the array can be thought to go on with the largest
// key up to a power of two: those keys would never move, and any size works.

#include "kernels/workloads/sort/Sort.cuh"

using namespace kernels::sort::bitonic;

namespace {

/// Orders one of the pairs of a step in the merge to runs of `run` keys.
__device__ void orderPair(unsigned *keys, unsigned count, unsigned pair, unsigned run, unsigned distance)
{
    const unsigned first = 2 * pair - (pair & (distance - 1));
    const unsigned second = first ^ (2 * distance == run ? run - 1 : distance);
    if (second < count) {
        const unsigned a = keys[first];
        const unsigned b = keys[second];
        keys[first] = min(a, b);
        keys[second] = max(a, b);
    }
}

} // namespace

// One step whose pairs lie in different tiles, with a thread for each pair.
extern "C" __global__ void stepAcrossTiles(unsigned *keys, unsigned count, unsigned run, unsigned distance)
{
    orderPair(keys, count, blockIdx.x * blockDim.x + threadIdx.x, run, distance);
}

// Of the merges to runs of firstRun up to lastRun keys, all the steps that stay within a tile. A block keeps its tile
// in shared memory meanwhile. Input and output may be the same.
extern "C" __global__ void __launch_bounds__(blockThreads)
    stepsWithinTiles(const unsigned *input, unsigned *output, unsigned count, unsigned firstRun, unsigned lastRun)
{
    __shared__ unsigned tile[tileKeys];
    const unsigned start = blockIdx.x * tileKeys;
    for (unsigned i = threadIdx.x; i < tileKeys; i += blockThreads)
        tile[i] = start + i < count ? input[start + i] : ~0U;
    __syncthreads();

    for (unsigned run = firstRun; run <= lastRun; run *= 2) {
        for (unsigned distance = min(run, tileKeys) / 2; distance > 0; distance /= 2) {
            for (unsigned pair = threadIdx.x; pair < tileKeys / 2; pair += blockThreads)
                orderPair(tile, tileKeys, pair, run, distance);
            __syncthreads();
        }
    }

    for (unsigned i = threadIdx.x; i < tileKeys && start + i < count; i += blockThreads)
        output[start + i] = tile[i];
}
