// A thread for each pixel, in blocks of 8 x 16. A warp runs until its slowest pixel is done, so it gets a compact
// patch.
//
// A step is four instructions, and testing and counting it would be as many again. But an orbit that has escaped never
// comes back. So a thread leaps 16 steps at a time, and goes over the leap in which it escaped once more, step by step.

#include "kernels/workloads/mandelbrot/Mandelbrot.cuh"

using namespace kernels::mandelbrot;

__device__ float2 next(float2 z, float2 c)
{
    return {fmaf(z.x, z.x, fmaf(-z.y, z.y, c.x)), fmaf(2 * z.x, z.y, c.y)};
}

/// False also for an orbit that has overflowed and is no number any more.
__device__ bool isInside(float2 z)
{
    return z.x * z.x + z.y * z.y <= 4;
}

extern "C" __global__ void tuned(const float *__restrict__ reals, const float *__restrict__ imaginaries,
                                 int *__restrict__ counts, int rows, int columns, int limit)
{
    const int column = blockIdx.x * blockColumns + threadIdx.x;
    const int row = blockIdx.y * blockRows + threadIdx.y;
    if (row >= rows || column >= columns)
        return;

    const float2 c{reals[column], imaginaries[row]};
    float2 z{};
    int count = 0;
    for (; count < limit; count += leapSteps) {
        float2 ahead = z;
#pragma unroll
        for (int step = 0; step < leapSteps; ++step)
            ahead = next(ahead, c);
        if (!isInside(ahead))
            break;
        z = ahead;
    }
    for (; count < limit && isInside(z); ++count)
        z = next(z, c);
    counts[1ULL * row * columns + column] = count;
}
