// 4,096 points in three rounds of transforms of 16 points. Fft.cu explains the scheme, and the letters of the indices.

#define RADIX 16
#define COLUMNS (RADIX * RADIX)
#define POINTS (RADIX * COLUMNS)

// A processor does 16 small transforms at once, one in each lane of a vector.
#if ON_PROCESSOR
typedef float16 Real;
#else
typedef float Real;
#endif

typedef struct
{
    Real re;
    Real im;
} Complex;

#define INLINE static inline __attribute__((always_inline))

INLINE Complex turned(Complex a, Real re, Real im)
{
    return (Complex){a.re * re - a.im * im, a.re * im + a.im * re};
}

// Of the four values that lie `stride` apart.
INLINE void transform4(Complex *values, int stride)
{
    const Complex a = values[0];
    const Complex b = values[stride];
    const Complex c = values[2 * stride];
    const Complex d = values[3 * stride];
    const Complex evenSum = {a.re + c.re, a.im + c.im};
    const Complex evenDifference = {a.re - c.re, a.im - c.im};
    const Complex oddSum = {b.re + d.re, b.im + d.im};
    const Complex oddDifference = {b.im - d.im, d.re - b.re}; // Times -i.
    values[0] = (Complex){evenSum.re + oddSum.re, evenSum.im + oddSum.im};
    values[stride] = (Complex){evenDifference.re + oddDifference.re, evenDifference.im + oddDifference.im};
    values[2 * stride] = (Complex){evenSum.re - oddSum.re, evenSum.im - oddSum.im};
    values[3 * stride] = (Complex){evenDifference.re - oddDifference.re, evenDifference.im - oddDifference.im};
}

// A square of 4 x 4 is transformed down its columns, turned, and transformed along its rows.
INLINE void transform16(Complex *values)
{
    const float cosine = 0.92387953251f; // Of a sixteenth of a turn.
    const float sine = 0.38268343237f;
    const float diagonal = 0.70710678119f;

    Complex square[RADIX];
#pragma unroll
    for (int i = 0; i < RADIX; ++i)
        square[i] = values[i];
#pragma unroll
    for (int column = 0; column < 4; ++column)
        transform4(square + column, 4);

    // By row times column sixteenths of a turn, clockwise.
    square[5] = turned(square[5], cosine, -sine);
    square[6] = turned(square[6], diagonal, -diagonal);
    square[7] = turned(square[7], sine, -cosine);
    square[9] = turned(square[9], diagonal, -diagonal);
    square[10] = (Complex){square[10].im, -square[10].re};
    square[11] = turned(square[11], -diagonal, -diagonal);
    square[13] = turned(square[13], sine, -cosine);
    square[14] = turned(square[14], -diagonal, -diagonal);
    square[15] = turned(square[15], -cosine, sine);

#pragma unroll
    for (int row = 0; row < 4; ++row)
        transform4(square + 4 * row, 1);
#pragma unroll
    for (int i = 0; i < RADIX; ++i)
        values[i] = square[i % 4 * 4 + i / 4];
}

#if !ON_PROCESSOR

// `steps` 4,096ths of a turn, clockwise.
INLINE Complex rootOfUnity(int steps)
{
    const float halfTurns = steps * (-2.0f / POINTS);
    return (Complex){cospi(halfTurns), sinpi(halfTurns)};
}

// Turns value i by i times `steps`.
INLINE void twiddle(Complex *values, int steps)
{
    Complex factors[RADIX];
    factors[1] = rootOfUnity(steps);
    factors[4] = rootOfUnity(4 * steps);
#pragma unroll
    for (int i = 1; i < RADIX; ++i) {
        const int part = i % 4 == 0 ? 4 : 1;
        if (i != part)
            factors[i] = turned(factors[i - part], factors[part].re, factors[part].im);
        values[i] = turned(values[i], factors[i].re, factors[i].im);
    }
}

INLINE Complex unpacked(float2 value)
{
    return (Complex){value.x, value.y};
}

INLINE float2 packed(Complex value)
{
    return (float2)(value.re, value.im);
}

// Row p is shuffled by an exclusive or with p, so that a column, too, is spread over all banks.
INLINE int cell(int p, int bOrQ, int c)
{
    return COLUMNS * p + RADIX * bOrQ + (c ^ p);
}

// A work-group does one transform, in exactly the 32 KB of local memory that OpenCL promises.
kernel __attribute__((reqd_work_group_size(COLUMNS, 1, 1))) void transform(global const float2 *restrict input,
                                                                           global float2 *restrict output)
{
    local float2 cells[POINTS];
    const int item = get_local_id(0);
    const size_t first = get_group_id(0) * POINTS + item;
    const int high = item / RADIX;
    const int low = item % RADIX;
    Complex values[RADIX];

#pragma unroll
    for (int a = 0; a < RADIX; ++a)
        values[a] = unpacked(input[first + a * COLUMNS]);
    transform16(values);
    twiddle(values, item);
#pragma unroll
    for (int p = 0; p < RADIX; ++p)
        cells[cell(p, high, low)] = packed(values[p]);
    barrier(CLK_LOCAL_MEM_FENCE);

#pragma unroll
    for (int b = 0; b < RADIX; ++b)
        values[b] = unpacked(cells[cell(high, b, low)]);
    transform16(values);
    twiddle(values, RADIX * low);
#pragma unroll
    for (int q = 0; q < RADIX; ++q)
        cells[cell(high, q, low)] = packed(values[q]);
    barrier(CLK_LOCAL_MEM_FENCE);

#pragma unroll
    for (int c = 0; c < RADIX; ++c)
        values[c] = unpacked(cells[cell(low, high, c)]);
    transform16(values);
#pragma unroll
    for (int r = 0; r < RADIX; ++r)
        output[first + r * COLUMNS] = packed(values[r]);
}

#else

// One copy serves all rounds, which spares most of the time that compiling would take.
static __attribute__((noinline)) void transformLanes(Complex *values)
{
    transform16(values);
}

// Dealing the numbers of a square of 16 x 16 into even and odd rotates the eight bits of their index by one place, so
// four deals swap rows and lanes. The result is back in `rows`.
static void transpose(Complex *rows)
{
    Complex spare[RADIX];
    for (int deal = 0; deal < 4; ++deal) {
        const Complex *from = deal % 2 == 0 ? rows : spare;
        Complex *to = deal % 2 == 0 ? spare : rows;
        for (int i = 0; i < RADIX / 2; ++i) {
            const Complex a = from[2 * i];
            const Complex b = from[2 * i + 1];
            to[i] = (Complex){(float16)(a.re.even, b.re.even), (float16)(a.im.even, b.im.even)};
            to[i + RADIX / 2] = (Complex){(float16)(a.re.odd, b.re.odd), (float16)(a.im.odd, b.im.odd)};
        }
    }
}

static float16 interleaved(float8 re, float8 im)
{
    float16 both;
    both.even = re;
    both.odd = im;
    return both;
}

// A work-item does a whole transform, as Fft.simd.cpp does. The twiddle factors are those of Fft.simd.h.
kernel void transformOnProcessor(global const float16 *restrict input, global float16 *restrict output,
                                 global const float *restrict factors)
{
    input += get_global_id(0) * (2 * COLUMNS);
    output += get_global_id(0) * (2 * COLUMNS);
    Complex cells[RADIX][RADIX];
    Complex values[RADIX];

    // The lanes are c, until the transposition makes them p.
    for (int b = 0; b < RADIX; ++b) {
        Complex *row = cells[b];
        for (int a = 0; a < RADIX; ++a) {
            const float16 low = input[2 * (RADIX * a + b)];
            const float16 high = input[2 * (RADIX * a + b) + 1];
            row[a] = (Complex){(float16)(low.even, high.even), (float16)(low.odd, high.odd)};
        }
        transformLanes(row);
        for (int p = 1; p < RADIX; ++p) {
            global const float16 *factor = (global const float16 *)factors + RADIX * p + b;
            row[p] = turned(row[p], factor[0], factor[COLUMNS]);
        }
        transpose(row);
    }

    for (int c = 0; c < RADIX; ++c) {
        for (int b = 0; b < RADIX; ++b)
            values[b] = cells[b][c];
        transformLanes(values);
        for (int q = 0; q < RADIX; ++q) {
            global const float *factor = factors + COLUMNS * q + RADIX * c;
            cells[q][c] = turned(values[q], factor[0], factor[POINTS]);
        }
    }

    for (int q = 0; q < RADIX; ++q) {
        transformLanes(cells[q]);
        for (int r = 0; r < RADIX; ++r) {
            const Complex value = cells[q][r];
            STREAM(interleaved(value.re.lo, value.im.lo), output + 2 * (RADIX * r + q));
            STREAM(interleaved(value.re.hi, value.im.hi), output + 2 * (RADIX * r + q) + 1);
        }
    }
}

#endif
