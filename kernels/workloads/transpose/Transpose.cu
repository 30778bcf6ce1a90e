#include "kernels/workloads/transpose/Transpose.cuh"

using namespace kernels::transpose;

// A thread for each element. A warp reads 32 neighbours, but writes them to 32 different rows.
extern "C" __global__ void naive(const float *input, float *output, int side)
{
    const size_t column = blockIdx.x * blockDim.x + threadIdx.x;
    const size_t row = blockIdx.y * blockDim.y + threadIdx.y;
    if (row < side && column < side)
        output[column * side + row] = input[row * side + column];
}

// A block reads a tile along its rows into shared memory, and writes it out along its columns, so that both reads and
// writes are contiguous. Each thread has tileSide / blockRows loads in flight. A spare column in the shared tile puts
// the elements of a column into different banks.
//
// Blocks that run together follow each other along the output's rows: memory minds scattered writes more than reads.
extern "C" __global__ void __launch_bounds__(blockThreads)
    tuned(const float *__restrict__ input, float *__restrict__ output, int side)
{
    __shared__ float tile[tileSide][tileSide + 1];
    const int top = blockIdx.x * tileSide;
    const int left = blockIdx.y * tileSide;
    const int x = threadIdx.x;

#pragma unroll
    for (int step = 0; step < tileSide; step += blockRows) {
        const int y = step + threadIdx.y;
        if (top + y < side && left + x < side)
            tile[y][x] = input[size_t(top + y) * side + left + x];
    }
    __syncthreads();

#pragma unroll
    for (int step = 0; step < tileSide; step += blockRows) {
        const int y = step + threadIdx.y;
        if (left + y < side && top + x < side)
            output[size_t(left + y) * side + top + x] = tile[x][y];
    }
}
