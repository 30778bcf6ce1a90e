// Both passes in one kernel, so that the image between them never leaves the chip. A block writes a tile of
// tileRows x tileColumns pixels, and reads a border of `radius` pixels around it as well.
//
// First each thread loads a column into registers, with all of its loads in flight at once, and filters it downwards
// into shared memory. Then the threads filter across, each four neighbouring pixels at a time.
//
// The output is aligned to 16 bytes. The image may have any shape.

#include "kernels/workloads/convolution/Tiling.cuh"

using namespace kernels::convolution;

using Weights = float[taps];

__shared__ __align__(16) float halfway[tileRows][blockThreads];

__device__ int clampIndex(int index, int count)
{
    return min(max(index, 0), count - 1);
}

__device__ void loadWeights(const float *source, Weights &weights)
{
#pragma unroll
    for (int tap = 0; tap < taps; ++tap)
        weights[tap] = source[tap];
}

__device__ float weigh(const float *pixels, const Weights &weights)
{
    float sum = weights[0] * pixels[0];
#pragma unroll
    for (int tap = 1; tap < taps; ++tap)
        sum += weights[tap] * pixels[tap];
    return sum;
}

__device__ void filterDown(const float *image, const Weights &weights, int rows, int columns, int top, int left)
{
    const float *column = image + clampIndex(left - radius + int(threadIdx.x), columns);
    float pixels[tileRows + 2 * radius];
#pragma unroll
    for (int y = 0; y < tileRows + 2 * radius; ++y)
        pixels[y] = column[1LL * clampIndex(top - radius + y, rows) * columns];
#pragma unroll
    for (int y = 0; y < tileRows; ++y)
        halfway[y][threadIdx.x] = weigh(pixels + y, weights);
}

/// Four pixels of the tile, from column x on.
__device__ float4 filterAcross(const Weights &weights, int y, int x)
{
    float pixels[4 + 2 * radius];
#pragma unroll
    for (int i = 0; i < 4 + 2 * radius; i += 4) {
        const float4 four = *reinterpret_cast<const float4 *>(&halfway[y][x + i]);
        pixels[i] = four.x;
        pixels[i + 1] = four.y;
        pixels[i + 2] = four.z;
        pixels[i + 3] = four.w;
    }
    return {weigh(pixels, weights), weigh(pixels + 1, weights), weigh(pixels + 2, weights), weigh(pixels + 3, weights)};
}

__device__ void storeFour(float *row, int column, int columns, float4 four)
{
    if (columns % 4 == 0) { // Otherwise most rows are not aligned, and the last vector is cut short.
        *reinterpret_cast<float4 *>(row + column) = four;
        return;
    }
    const float pixels[] = {four.x, four.y, four.z, four.w};
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        if (column + i < columns)
            row[column + i] = pixels[i];
    }
}

extern "C" __global__ void __launch_bounds__(blockThreads)
    tuned(const float *__restrict__ image, const float *__restrict__ across, const float *__restrict__ down,
          float *__restrict__ output, int rows, int columns)
{
    const int top = blockIdx.y * tileRows;
    const int left = blockIdx.x * tileColumns;

    Weights weights;
    loadWeights(down, weights);
    filterDown(image, weights, rows, columns, top, left);
    loadWeights(across, weights);
    __syncthreads();

    // A quarter of the threads span a row, so they take four rows at a time.
    const int x = 4 * threadIdx.x % blockThreads;
    if (x >= tileColumns || left + x >= columns)
        return;
#pragma unroll
    for (int step = 0; step < tileRows; step += 4) {
        const int y = step + 4 * threadIdx.x / blockThreads;
        if (top + y < rows)
            storeFour(output + 1LL * (top + y) * columns, left + x, columns, filterAcross(weights, y, x));
    }
}
