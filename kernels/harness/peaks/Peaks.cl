// The host defines REAL, VECTOR (a register of REALs on a processor, REAL itself on a GPU), CHAINS and UNROLL.

// Independent chains of multiply-adds that touch no memory until the end.
kernel void multiplyAdd(global VECTOR *results, int rounds)
{
    VECTOR chains[CHAINS];
#pragma unroll
    for (int chain = 0; chain < CHAINS; ++chain)
        chains[chain] = results[get_global_id(0)] + (REAL)chain;

    for (int round = 0; round < rounds; ++round) {
#if !ON_PROCESSOR
#pragma unroll
#endif
        for (int step = 0; step < UNROLL; ++step) {
#pragma unroll
            for (int chain = 0; chain < CHAINS; ++chain)
                chains[chain] = chains[chain] * (REAL)0.75f + (REAL)0.75f;
        }
    }

    VECTOR sum = 0;
#pragma unroll
    for (int chain = 0; chain < CHAINS; ++chain)
        sum += chains[chain];
    results[get_global_id(0)] = sum;
}

// A driver's own copy may use a single thread of a processor.
kernel void copy(global const uint4 *source, global uint4 *target)
{
    const size_t i = get_global_id(0);
    STREAM(source[i], target + i);
}
