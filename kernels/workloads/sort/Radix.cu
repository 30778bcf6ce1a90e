// Onesweep (Adinets and Merrill, 2022): a radix sort that reads and writes the keys only once for each digit.
//
// countDigits first counts the digits of all passes. In a pass, a block takes a tile of keys, orders it by the digit in
// shared memory, and writes each digit's keys behind those of the earlier tiles. It learns where that is from the
// blocks that took those tiles, while they are still running. Tiles are handed out in the order in which blocks start,
// so a block only ever waits for ones that run.

#include "kernels/workloads/sort/Sort.cuh"

using namespace kernels::sort;
using namespace kernels::sort::onesweep;

namespace {

constexpr int lanes = 32;
constexpr int warps = blockThreads / lanes;
constexpr unsigned allLanes = ~0U;

/// While one waits for memory, the others work. This leaves each thread 80 registers.
constexpr int blocksPerMultiprocessor = 3;

// What a tile tells the later ones about a digit: one word, so that flag and number arrive together. Zero is no news.
constexpr unsigned isOwnCount = 1U << 30; // The number of such keys in this tile.
constexpr unsigned isEnd = 1U << 31;      // The place in the output behind this tile's.
constexpr unsigned numberMask = isOwnCount - 1;

static_assert(mostKeys + tileKeys <= numberMask);

__device__ unsigned digitOf(unsigned key, int pass)
{
    constexpr unsigned zerosAboveOneByte = 0x4440;
    static_assert(digitBits == 8);
    return __byte_perm(key, 0, zerosAboveOneByte + pass);
}

/// The sum of the values of the threads before this one. The whole block calls it.
__device__ unsigned sumOfEarlierThreads(unsigned value, unsigned (&warpSums)[warps])
{
    const int lane = threadIdx.x % lanes;
    const int warp = threadIdx.x / lanes;
    unsigned sum = value;
#pragma unroll
    for (int distance = 1; distance < lanes; distance *= 2) {
        const unsigned earlier = __shfl_up_sync(allLanes, sum, distance);
        sum += lane >= distance ? earlier : 0;
    }
    if (lane == lanes - 1)
        warpSums[warp] = sum;
    __syncthreads();
#pragma unroll
    for (int other = 0; other < warps; ++other)
        sum += other < warp ? warpSums[other] : 0;
    return sum - value;
}

/// A bit for each lane of the warp that has this digit, by a vote on each of its bits.
__device__ unsigned lanesWith(unsigned digit)
{
    unsigned peers = allLanes;
#pragma unroll
    for (int bit = 0; bit < digitBits; ++bit) {
        unsigned agreeing; // In PTX, to get by with three instructions a bit.
        asm volatile("{ .reg .pred isSet;"
                     "  setp.ne.u32 isSet, %1, 0;"
                     "  vote.sync.ballot.b32 %0, isSet, 0xffffffff;"
                     "  @!isSet not.b32 %0, %0; }"
                     : "=r"(agreeing)
                     : "r"(digit & 1 << bit));
        peers &= agreeing;
    }
    return peers;
}

/// Gives each lane the next free place for its digit. Lanes with the same digit keep their order.
__device__ unsigned takePlaceInOrder(unsigned (&nextPlaces)[radix], unsigned digit)
{
    const int lane = threadIdx.x % lanes;
    const unsigned peers = lanesWith(digit);
    const unsigned place = nextPlaces[digit] + __popc(peers & ((1U << lane) - 1));
    __syncwarp();
    if (peers >> lane == 1)
        nextPlaces[digit] = place + 1;
    __syncwarp();
    return place;
}

/// Adds up one digit's news from the tiles before this one, back to the nearest that knows its end, as the first does.
__device__ unsigned lookBack(const volatile unsigned *news, int tile)
{
    unsigned sum = 0;
    unsigned word = 0;
    while (!(word & isEnd)) {
        word = news[(tile - 1) * radix];
        sum += word & numberMask;
        tile -= word != 0;
    }
    return sum;
}

} // namespace

// Adds to totals[pass][digit]. Any number of blocks share the keys, which they read four at a time.
extern "C" __global__ void __launch_bounds__(blockThreads)
    countDigits(const unsigned *__restrict__ keys, unsigned count, unsigned *totals)
{
    __shared__ unsigned counts[passes * radix];
    for (int i = threadIdx.x; i < passes * radix; i += blockThreads)
        counts[i] = 0;
    __syncthreads();

    const auto countKey = [&](unsigned key) {
#pragma unroll
        for (int pass = 0; pass < passes; ++pass)
            atomicAdd(&counts[pass * radix + digitOf(key, pass)], 1);
    };
    const unsigned thread = blockIdx.x * blockThreads + threadIdx.x;
    for (unsigned i = thread; i < count / 4; i += gridDim.x * blockThreads) {
        const uint4 four = reinterpret_cast<const uint4 *>(keys)[i];
        countKey(four.x);
        countKey(four.y);
        countKey(four.z);
        countKey(four.w);
    }
    if (thread < count % 4)
        countKey(keys[count - 1 - thread]);
    __syncthreads();

    for (int i = threadIdx.x; i < passes * radix; i += blockThreads)
        atomicAdd(&totals[i], counts[i]);
}

// One pass, with a block for each tile. A warp holds a stretch of the tile in registers, in rows of 32 keys; besides,
// thread d keeps the books of digit d. tilesTaken[pass] and news[pass][tile][digit] start as zeros.
extern "C" __global__ void __launch_bounds__(blockThreads, blocksPerMultiprocessor)
    sortByDigit(const unsigned *__restrict__ input, unsigned *__restrict__ output, unsigned count, int pass,
                const unsigned *__restrict__ totals, unsigned *tilesTaken, volatile unsigned *news)
{
    __shared__ unsigned ordered[tileKeys];
    __shared__ unsigned ofWarp[warps][radix]; // Counts at first, and then the next free places in `ordered`.
    __shared__ unsigned tileToOutput[radix];
    __shared__ unsigned warpSums[2][warps];
    __shared__ int takenTile;

    const int warp = threadIdx.x / lanes;
    const int digit = threadIdx.x;
    if (threadIdx.x == 0)
        takenTile = atomicAdd(&tilesTaken[pass], 1);
#pragma unroll
    for (auto &counts : ofWarp)
        counts[digit] = 0;
    __syncthreads();

    // The last tile is filled up with the largest key, which stays behind the real ones.
    const int tile = takenTile;
    const int realKeys = min(count - tile * tileKeys, tileKeys);
    const int first = warp * lanes * keysPerThread + threadIdx.x % lanes;
    const unsigned *source = input + tile * tileKeys + first;
    unsigned keys[keysPerThread];
#pragma unroll
    for (int row = 0; row < keysPerThread; ++row)
        keys[row] = row * lanes < realKeys - first ? source[row * lanes] : ~0U;

        // Not with digitOf: the compiler would keep all the digits for their next use, and run out of registers.
#pragma unroll
    for (const unsigned key : keys)
        atomicAdd(&ofWarp[warp][(key >> pass * digitBits) % radix], 1);
    __syncthreads();

    // Tell the counts as early as possible: the later tiles need them.
    news += pass * gridDim.x * radix + digit;
    unsigned ownCount = 0;
#pragma unroll
    for (int other = 0; other < warps; ++other)
        ownCount += ofWarp[other][digit];
    if (tile > 0)
        news[tile * radix] = isOwnCount | ownCount;

    const unsigned startInTile = sumOfEarlierThreads(ownCount, warpSums[0]);
    unsigned startOfWarp = startInTile;
#pragma unroll
    for (int other = 0; other < warps; ++other) {
        const unsigned warpCount = ofWarp[other][digit];
        ofWarp[other][digit] = startOfWarp;
        startOfWarp += warpCount;
    }
    __syncthreads();

    // The first pass has no earlier order to keep, except that of real keys before filling.
    if (pass == 0 && realKeys == tileKeys) {
#pragma unroll
        for (const unsigned key : keys)
            ordered[atomicAdd(&ofWarp[warp][digitOf(key, 0)], 1)] = key;
    } else {
#pragma unroll
        for (const unsigned key : keys)
            ordered[takePlaceInOrder(ofWarp[warp], digitOf(key, pass))] = key;
    }

    const unsigned startInOutput =
        tile == 0 ? sumOfEarlierThreads(totals[pass * radix + digit], warpSums[1]) : lookBack(news, tile);
    news[tile * radix] = isEnd | (startInOutput + ownCount);
    tileToOutput[digit] = startInOutput - startInTile;
    __syncthreads();

#pragma unroll
    for (int row = 0; row < keysPerThread; ++row) {
        const int place = row * blockThreads + threadIdx.x;
        const unsigned key = ordered[place];
        const unsigned target = tileToOutput[digitOf(key, pass)] + place;
        if (place < realKeys)
            output[target] = key;
    }
}
