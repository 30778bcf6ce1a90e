// A block of 256 threads transforms 4,096 points, which it reads once and writes once.
//
// Write an input's index as 256 a + 16 b + c and an output's as p + 16 q + 256 r, each letter from 0 to 15. The
// transform then falls into three rounds of 256 small ones: over a, giving p; over b, giving q; over c, giving r.
// Between the rounds, each value is turned by a root of unity, its twiddle factor. A thread does one small transform of
// each round in its registers, and the threads swap values through shared memory.

#include "kernels/workloads/fft/Fft.cuh"

using namespace kernels::fft;

namespace {

__device__ float2 operator+(float2 a, float2 b)
{
    return {a.x + b.x, a.y + b.y};
}

__device__ float2 operator-(float2 a, float2 b)
{
    return {a.x - b.x, a.y - b.y};
}

__device__ float2 operator*(float2 a, float2 b)
{
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

__device__ float2 timesMinusI(float2 a)
{
    return {a.y, -a.x};
}

__device__ void transform4(float2 &a, float2 &b, float2 &c, float2 &d)
{
    const float2 evenSum = a + c;
    const float2 evenDifference = a - c;
    const float2 oddSum = b + d;
    const float2 oddDifference = timesMinusI(b - d);
    a = evenSum + oddSum;
    b = evenDifference + oddDifference;
    c = evenSum - oddSum;
    d = evenDifference - oddDifference;
}

/// The same scheme in small: a square of 4 x 4 is transformed down its columns, turned, and transformed along its rows.
__device__ __forceinline__ void transform16(float2 (&values)[radix])
{
    constexpr float cosine = 0.92387953251F; // Of a sixteenth of a turn.
    constexpr float sine = 0.38268343237F;
    constexpr float diagonal = 0.70710678119F;

    float2 square[4][4];
#pragma unroll
    for (int i = 0; i < radix; ++i)
        square[i / 4][i % 4] = values[i];
#pragma unroll
    for (int i = 0; i < 4; ++i)
        transform4(square[0][i], square[1][i], square[2][i], square[3][i]);

    // By row times column sixteenths of a turn, clockwise.
    square[1][1] = square[1][1] * float2{cosine, -sine};
    square[1][2] = square[1][2] * float2{diagonal, -diagonal};
    square[1][3] = square[1][3] * float2{sine, -cosine};
    square[2][1] = square[2][1] * float2{diagonal, -diagonal};
    square[2][2] = timesMinusI(square[2][2]);
    square[2][3] = square[2][3] * float2{-diagonal, -diagonal};
    square[3][1] = square[3][1] * float2{sine, -cosine};
    square[3][2] = square[3][2] * float2{-diagonal, -diagonal};
    square[3][3] = square[3][3] * float2{-cosine, sine};

#pragma unroll
    for (int i = 0; i < 4; ++i)
        transform4(square[i][0], square[i][1], square[i][2], square[i][3]);
#pragma unroll
    for (int i = 0; i < radix; ++i)
        values[i] = square[i % 4][i / 4];
}

/// `steps` 4,096ths of a turn, clockwise.
__device__ float2 rootOfUnity(int steps)
{
    float2 root;
    sincospif(steps * (-2.0F / points), &root.y, &root.x);
    return root;
}

/// Turns value i by i times `steps`. The factors are products of two roots: that is cheaper than fetching them from a
/// table, and more accurate than the powers of one.
__device__ __forceinline__ void twiddle(float2 (&values)[radix], int steps)
{
    float2 factors[radix];
    factors[1] = rootOfUnity(steps);
    factors[4] = rootOfUnity(4 * steps);
#pragma unroll
    for (int i = 1; i < radix; ++i) {
        const int part = i % 4 == 0 ? 4 : 1;
        if (i != part)
            factors[i] = factors[i - part] * factors[part];
        values[i] = values[i] * factors[i];
    }
}

} // namespace

extern "C" __global__ void __launch_bounds__(columns)
    transform(const float2 *__restrict__ input, float2 *__restrict__ output)
{
    // Row p is shuffled by an exclusive or with p, so that a column, too, is spread over all banks.
    __shared__ float2 shared[radix][columns];
    const auto cell = [&](int p, int bOrQ, int c) -> float2 & { return shared[p][radix * bOrQ + (c ^ p)]; };
    const size_t first = size_t(blockIdx.x) * points + threadIdx.x;
    const int high = threadIdx.x / radix;
    const int low = threadIdx.x % radix;
    float2 values[radix];

    // This thread has b = high and c = low.
#pragma unroll
    for (int a = 0; a < radix; ++a)
        values[a] = input[first + a * columns];
    transform16(values);
    twiddle(values, threadIdx.x);
#pragma unroll
    for (int p = 0; p < radix; ++p)
        cell(p, high, low) = values[p];
    __syncthreads();

    // Now p = high and c = low. It writes the cells that it has read, so no barrier is needed in between.
#pragma unroll
    for (int b = 0; b < radix; ++b)
        values[b] = cell(high, b, low);
    transform16(values);
    twiddle(values, radix * low);
#pragma unroll
    for (int q = 0; q < radix; ++q)
        cell(high, q, low) = values[q];
    __syncthreads();

    // Now q = high and p = low, so that neighbouring threads hold neighbouring outputs.
#pragma unroll
    for (int c = 0; c < radix; ++c)
        values[c] = cell(low, high, c);
    transform16(values);
#pragma unroll
    for (int r = 0; r < radix; ++r)
        output[first + r * columns] = values[r];
}
