// A path lives in registers: its random numbers are a function of its index, so there is no generator whose state would
// have to be loaded or saved. A work-item follows one path at a time on a GPU, and a vector of 16 on a processor.
//
// Simulation.cuh says what is simulated. The host defines DATES, BATCH_PATHS and GROUP_ITEMS.

// A GPU's native functions are single instructions of nearly full precision; a processor's may be coarse.
#if ON_PROCESSOR
typedef float16 Real;
typedef uint16 Word;
#define AS_REAL as_float16
#define FAST(function) function
#else
typedef float Real;
typedef uint Word;
#define AS_REAL as_float
#define FAST(function) native_##function
#endif

typedef struct
{
    uint key[2];
    float spot;
    float strike;
    float drift;
    float deviation;
} Simulation;

typedef struct
{
    Word x, y, z, w;
} Words;

// Philox 4x32-10, by Salmon, Moraes, Dror and Shaw (2011).
Words philox(Words words, uint key0, uint key1)
{
    const Word multiplier0 = 0xD2511F53;
    const Word multiplier1 = 0xCD9E8D57;
#if !ON_PROCESSOR
#pragma unroll
#endif
    for (int round = 0; round < 10; ++round, key0 += 0x9E3779B9, key1 += 0xBB67AE85) {
        const Words next = {mul_hi(multiplier1, words.z) ^ words.y ^ key0, multiplier1 * words.z,
                            mul_hi(multiplier0, words.x) ^ words.w ^ key1, multiplier0 * words.x};
        words = next;
    }
    return words;
}

// Puts the lowest 23 bits behind the point of 1.0, which is quicker than converting an integer.
Real onePlusFraction(Word word)
{
    return AS_REAL(word & 0x007FFFFFU | 0x3F800000U);
}

typedef struct
{
    Real logGrowth;
    Real sumOverDates;
} Walk;

Walk afterTwoDates(Walk walk, Simulation simulation, Word a, Word b)
{
    const Real radius = FAST(sqrt)(2 * fabs(FAST(log)(2 - onePlusFraction(a))));
    const Real angle = 2 * M_PI_F * (onePlusFraction(b) - 1.5F);
    walk.logGrowth += simulation.drift + simulation.deviation * radius * FAST(cos)(angle);
    walk.sumOverDates += walk.logGrowth;
    walk.logGrowth += simulation.drift + simulation.deviation * radius * FAST(sin)(angle);
    walk.sumOverDates += walk.logGrowth;
    return walk;
}

Real payoff(Simulation simulation, Word path)
{
    Walk walk = {0, 0};
#if !ON_PROCESSOR
#pragma unroll
#endif
    for (uint quartet = 0; quartet < DATES / 4; ++quartet) {
        const Words counter = {path, (Word)quartet, (Word)0, (Word)0};
        const Words words = philox(counter, simulation.key[0], simulation.key[1]);
        walk = afterTwoDates(walk, simulation, words.x, words.y);
        walk = afterTwoDates(walk, simulation, words.z, words.w);
    }
    return fmax(simulation.spot * FAST(exp)(walk.sumOverDates * (1.0F / DATES)) - simulation.strike, 0.0F);
}

#if ON_PROCESSOR

// A work-item takes a batch.
kernel void tuned(global const Simulation *restrict input, global float *restrict batchSums, uint paths)
{
    const Simulation simulation = *input;
    const uint first = get_global_id(0) * BATCH_PATHS;
    const uint end = min(first + BATCH_PATHS, paths);

    Real sums = 0;
    for (Word path = first + (Word)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15); path.s0 < end; path += 16)
        sums += path < end ? payoff(simulation, path) : 0;
    const float4 four = sums.lo.lo + sums.lo.hi + sums.hi.lo + sums.hi.hi;
    batchSums[get_global_id(0)] = four.x + four.y + four.z + four.w;
}

#else

// A work-group takes a batch.
kernel __attribute__((reqd_work_group_size(GROUP_ITEMS, 1, 1))) void tuned(global const Simulation *restrict input,
                                                                           global float *restrict batchSums, uint paths)
{
    local float sums[GROUP_ITEMS];
    const Simulation simulation = *input;
    const uint first = get_group_id(0) * BATCH_PATHS;
    const uint end = min(first + BATCH_PATHS, paths);

    float sum = 0;
    for (uint path = first + get_local_id(0); path < end; path += GROUP_ITEMS)
        sum += payoff(simulation, path);
    sums[get_local_id(0)] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);

    // Beside the thousands of instructions above, a cleverer reduction would gain nothing.
    if (get_local_id(0) == 0) {
        for (int i = 1; i < GROUP_ITEMS; ++i)
            sum += sums[i];
        batchSums[get_group_id(0)] = sum;
    }
}

#endif
