// Each block counts in shared memory, and adds to the bins in the card's memory only at its end. It keeps 32 copies of
// each bin side by side, one for each lane of a warp. A lane thus always counts in a bank of its own, and a warp's 32
// additions never wait for each other, whatever the bytes are. The blocks take the array's tiles in turn.
//
// The bytes are aligned to 16, and the bins start at zero.

#include "kernels/workloads/histogram/Tiling.cuh"

using namespace kernels::histogram;

constexpr int tileVectors = blockThreads * loadsPerThread;

__shared__ unsigned counts[binCount][copies];

__device__ void countByte(unsigned byte)
{
    atomicAdd(&counts[byte][threadIdx.x % copies], 1);
}

__device__ void countVector(uint4 vector)
{
    const unsigned words[] = {vector.x, vector.y, vector.z, vector.w};
#pragma unroll
    for (int i = 0; i < 16; ++i)
        countByte(words[i / 4] >> i % 4 * 8 & 0xFF);
}

__device__ void countShareOfBlock(const unsigned char *bytes, size_t count)
{
    const uint4 *source = reinterpret_cast<const uint4 *>(bytes);
    const size_t vectors = count / 16;
    size_t vector = size_t(blockIdx.x) * tileVectors + threadIdx.x;
    for (; vector + (loadsPerThread - 1) * blockThreads < vectors; vector += size_t(gridDim.x) * tileVectors) {
        uint4 loaded[loadsPerThread];
#pragma unroll
        for (int load = 0; load < loadsPerThread; ++load)
            loaded[load] = source[vector + load * blockThreads];
#pragma unroll
        for (const uint4 &sixteen : loaded)
            countVector(sixteen);
    }

    // The array may end within a tile, and within a vector.
    for (; vector < vectors; vector += blockThreads)
        countVector(source[vector]);
    if (blockIdx.x == 0 && threadIdx.x < count % 16)
        countByte(bytes[16 * vectors + threadIdx.x]);
}

extern "C" __global__ void __launch_bounds__(blockThreads)
    tuned(const unsigned char *__restrict__ bytes, unsigned *__restrict__ bins, size_t count)
{
    for (int i = threadIdx.x; i < binCount * copies; i += blockThreads)
        counts[i / copies][i % copies] = 0;
    __syncthreads();

    countShareOfBlock(bytes, count);
    __syncthreads();

    const int bin = threadIdx.x;
    if (bin < binCount) {
        unsigned sum = 0;
        for (int copy = 0; copy < copies; ++copy)
            sum += counts[bin][(bin + copy) % copies]; // Neighbours start in different banks.
        atomicAdd(&bins[bin], sum);
    }
}
