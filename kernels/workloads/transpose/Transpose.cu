#include "kernels/workloads/transpose/Transpose.cuh"

using namespace kernels::transpose;

// A block reads a tile along its rows into shared memory, and writes it out along its columns, so that both reads and
// writes are contiguous. Each thread has tileSide / blockRows loads in flight. A spare column in the shared tile puts
// the elements of a column into different banks.
//
// Blocks that run together follow each other along the output's rows: memory minds scattered writes more than reads.
extern "C" __global__ void __launch_bounds__(blockThreads)
    tuned(const float *__restrict__ input, float *__restrict__ output, int rows, int columns)
{
    __shared__ float tile[tileSide][tileSide + 1];
    const int top = blockIdx.x * tileSide;
    const int left = blockIdx.y * tileSide;
    const int x = threadIdx.x;

#pragma unroll
    for (int step = 0; step < tileSide; step += blockRows) {
        const int y = step + threadIdx.y;
        if (top + y < rows && left + x < columns)
            tile[y][x] = input[size_t(top + y) * columns + left + x];
    }
    __syncthreads();

#pragma unroll
    for (int step = 0; step < tileSide; step += blockRows) {
        const int y = step + threadIdx.y;
        if (left + y < columns && top + x < rows)
            output[size_t(left + y) * rows + top + x] = tile[x][y];
    }
}
