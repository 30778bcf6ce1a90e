// One pass over the array, by Merrill and Garland's decoupled look-back. A block scans its tile in registers, and then
// needs only the sum of all earlier tiles. To wait for the block before it would make a chain through the whole array.
// So each block announces the sum of its own tile at once, and adds up such announcements, going backwards, until it
// meets a block that already knows the sum of everything up to itself.
//
// A tile is cut into a stretch for each warp, and that into rows of 32 vectors, one for each lane.
//
// The arrays are aligned to 16 bytes. `board` has a word for each tile and one more, and starts as zeros.

#include "kernels/workloads/reduce/Warp.cuh"
#include "kernels/workloads/scan/Tiling.cuh"

using namespace kernels::scan;
using kernels::reduce::allLanes;
using kernels::reduce::sumOverWarp;
using kernels::reduce::warpLanes;

constexpr int warps = blockThreads / warpLanes;
constexpr int rowElements = 4 * warpLanes;

static_assert(blockThreads % warpLanes == 0 && warps <= warpLanes);

using Rows = float4[vectorsPerThread];
using Word = unsigned long long;

enum class Known : unsigned { Nothing, SumOfTile, SumSoFar };

/// What a block tells the later ones. It travels as one word, so that nobody can see one half without the other.
struct Notice
{
    Known known;
    float sum;
};

/// A volatile store would be right too, but with it the whole scan is a fifth slower on an H200.
__device__ void post(Word *place, Notice notice)
{
    atomicExch(place, Word(notice.known) << 32 | __float_as_uint(notice.sum));
}

__device__ Notice read(const volatile Word *place)
{
    const Word word = *place;
    return {Known(word >> 32), __uint_as_float(unsigned(word))};
}

/// Called by a whole warp, which reads 32 notices at a time, the nearest in lane 0.
__device__ float sumBeforeTile(const volatile Word *notices, int tile, int lane)
{
    float sum = 0;
    for (int earlier = tile - 1 - lane;; earlier -= warpLanes) {
        Notice notice;
        do
            notice = earlier >= 0 ? read(notices + earlier) : Notice{Known::SumSoFar, 0};
        while (__any_sync(allLanes, notice.known == Known::Nothing));

        const unsigned complete = __ballot_sync(allLanes, notice.known == Known::SumSoFar);
        if (complete)
            return sumOverWarp(sum + (lane < __ffs(complete) ? notice.sum : 0));
        sum += notice.sum;
    }
}

/// The sum of the values of this lane and all lower ones.
__device__ float scanOverWarp(float value, int lane)
{
#pragma unroll
    for (int distance = 1; distance < warpLanes; distance *= 2) {
        const float lower = __shfl_up_sync(allLanes, value, distance);
        if (lane >= distance)
            value += lower;
    }
    return value;
}

__device__ float4 operator+(float4 vector, float value)
{
    return {vector.x + value, vector.y + value, vector.z + value, vector.w + value};
}

/// Scans a warp's stretch in place.
__device__ void scanRows(Rows &rows, int lane)
{
    float earlierRows = 0;
#pragma unroll
    for (float4 &vector : rows) {
        vector.y += vector.x;
        vector.z += vector.y;
        vector.w += vector.z;
        const float upToLane = scanOverWarp(vector.w, lane);
        const float lowerLanes = __shfl_up_sync(allLanes, upToLane, 1);
        vector = vector + (lane > 0 ? earlierRows + lowerLanes : earlierRows);
        earlierRows += __shfl_sync(allLanes, upToLane, warpLanes - 1);
    }
}

__device__ float sumOfRows(const Rows &rows)
{
    float sum = 0;
#pragma unroll
    for (const float4 &vector : rows)
        sum += (vector.x + vector.y) + (vector.z + vector.w);
    return sumOverWarp(sum);
}

/// The array has `left` elements from `source` on. Only the last tile has to mind that.
template <bool isWhole>
__device__ float4 loadVector(const float *source, long long left)
{
    if (isWhole)
        return *reinterpret_cast<const float4 *>(source);
    return {left > 0 ? source[0] : 0, left > 1 ? source[1] : 0, left > 2 ? source[2] : 0, left > 3 ? source[3] : 0};
}

template <bool isWhole>
__device__ void storeVector(float *target, long long left, float4 vector)
{
    if (isWhole) {
        *reinterpret_cast<float4 *>(target) = vector;
        return;
    }
    const float elements[] = {vector.x, vector.y, vector.z, vector.w};
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        if (i < left)
            target[i] = elements[i];
    }
}

/// Takes the sum of this warp's stretch, and gives that of everything in the array before it.
__device__ float sumBeforeWarp(float sumOfWarp, Word *notices, int tile, int warp, int lane)
{
    __shared__ float sums[warps];
    if (lane == 0)
        sums[warp] = sumOfWarp;
    __syncthreads();

    __shared__ float starts[warps + 1];
    if (warp == 0) {
        const float upToWarp = scanOverWarp(lane < warps ? sums[lane] : 0, lane);
        const bool hasSumOfTile = lane == warps - 1;
        if (hasSumOfTile)
            post(notices + tile, {Known::SumOfTile, upToWarp});
        const float before = sumBeforeTile(notices, tile, lane);
        if (hasSumOfTile)
            post(notices + tile, {Known::SumSoFar, before + upToWarp});
        if (lane < warps)
            starts[lane + 1] = before + upToWarp;
        if (lane == 0)
            starts[0] = before;
    }
    __syncthreads();
    return starts[warp];
}

template <bool isWhole>
__device__ void scanTile(const float *input, float *output, long long count, Word *notices, int tile)
{
    const int warp = threadIdx.x / warpLanes;
    const int lane = threadIdx.x % warpLanes;
    const long long first = 1LL * tile * tileElements + warp * vectorsPerThread * rowElements + 4 * lane;

    Rows rows;
#pragma unroll
    for (int row = 0; row < vectorsPerThread; ++row)
        rows[row] = loadVector<isWhole>(input + first + row * rowElements, count - first - row * rowElements);

    // Other blocks wait for the sum, so it comes before the scan.
    const float before = sumBeforeWarp(sumOfRows(rows), notices, tile, warp, lane);
    scanRows(rows, lane);

#pragma unroll
    for (int row = 0; row < vectorsPerThread; ++row)
        storeVector<isWhole>(output + first + row * rowElements, count - first - row * rowElements, rows[row] + before);
}

extern "C" __global__ void __launch_bounds__(blockThreads, blocksPerMultiprocessor)
    tuned(const float *__restrict__ input, float *__restrict__ output, long long count, Word *board)
{
    // Blocks may start in any order. Drawing tiles from a counter ensures that those which we wait for are running.
    __shared__ int tile;
    if (threadIdx.x == 0)
        tile = int(atomicAdd(board, 1));
    __syncthreads();

    if (tile < count / tileElements)
        scanTile<true>(input, output, count, board + 1, tile);
    else
        scanTile<false>(input, output, count, board + 1, tile);
}
