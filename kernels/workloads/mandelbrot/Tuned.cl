// A step is four instructions, and testing and counting it would be as many again. But an orbit that has escaped never
// comes back. So a work-item leaps LEAP_STEPS steps at a time, which the host defines, and goes over the leap in which
// it escaped once more, step by step.

#if ON_PROCESSOR
typedef float16 Real;
typedef int16 Integer;
#define MULTIPLY_ADD(a, b, c) ((a) * (b) + (c)) // Where a processor has no such instruction, fma() would crawl.
#else
typedef float Real;
typedef int Integer;
#define MULTIPLY_ADD fma
#endif

typedef struct
{
    Real x, y;
} Complex;

Complex next(Complex z, Complex c)
{
    const Complex result = {MULTIPLY_ADD(z.x, z.x, MULTIPLY_ADD(-z.y, z.y, c.x)), MULTIPLY_ADD(2 * z.x, z.y, c.y)};
    return result;
}

Complex afterLeap(Complex z, Complex c)
{
#pragma unroll
    for (int step = 0; step < LEAP_STEPS; ++step)
        z = next(z, c);
    return z;
}

// False also for an orbit that has overflowed and is no number any more.
Integer isInside(Complex z)
{
    return z.x * z.x + z.y * z.y <= 4;
}

#if ON_PROCESSOR

// A work-item keeps a square of 4 x 4 pixels in the lanes of its vectors. A comparison is -1 in the lanes where it
// holds.
kernel void tuned(global const float *restrict reals, global const float *restrict imaginaries,
                  global int *restrict counts, int rows, int columns, int limit)
{
    const int left = get_global_id(0) * 4;
    const int top = get_global_id(1) * 4;
    if (left >= columns)
        return;
    const int4 i = min(left + (int4)(0, 1, 2, 3), columns - 1);
    const int4 j = min(top + (int4)(0, 1, 2, 3), rows - 1);
    const float4 x = (float4)(reals[i.s0], reals[i.s1], reals[i.s2], reals[i.s3]);
    const float4 y = (float4)(imaginaries[j.s0], imaginaries[j.s1], imaginaries[j.s2], imaginaries[j.s3]);
    const Complex c = {(Real)(x, x, x, x), (Real)(y.s0000, y.s1111, y.s2222, y.s3333)};

    Complex z = {0, 0};
    union {
        Integer all;
        int at[4][4];
    } count = {0};
    Integer running = -1;
    for (int steps = 0; steps < limit && any(running); steps += LEAP_STEPS) {
        const Complex ahead = afterLeap(z, c);
        running = isInside(ahead);
        z.x = running ? ahead.x : z.x;
        z.y = running ? ahead.y : z.y;
        count.all += running & LEAP_STEPS;
    }
    for (running = count.all < limit; any(running); running &= isInside(z) & (count.all < limit)) {
        z = next(z, c);
        count.all -= running;
    }

    for (int row = 0; row < 4 && top + row < rows; ++row) {
        for (int column = 0; column < 4 && left + column < columns; ++column)
            counts[(size_t)(top + row) * columns + left + column] = count.at[row][column];
    }
}

#else

// A work-item for each pixel. Those that run together wait for the slowest, so the host gives them a compact patch.
kernel void tuned(global const float *restrict reals, global const float *restrict imaginaries,
                  global int *restrict counts, int rows, int columns, int limit)
{
    const int column = get_global_id(0);
    const int row = get_global_id(1);
    if (row >= rows || column >= columns)
        return;

    const Complex c = {reals[column], imaginaries[row]};
    Complex z = {0, 0};
    int count = 0;
    for (; count < limit; count += LEAP_STEPS) {
        const Complex ahead = afterLeap(z, c);
        if (!isInside(ahead))
            break;
        z = ahead;
    }
    for (; count < limit && isInside(z); ++count)
        z = next(z, c);
    counts[(size_t)row * columns + column] = count;
}

#endif
