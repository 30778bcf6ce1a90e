// A work-item keeps CHAINS vectors in registers, a work-group apart so that the group's loads are contiguous. Their
// multiply-adds do not depend on each other, so one can start every cycle.
//
// The host defines REAL; VECTOR and its LANES (a register on a processor, REAL itself on a GPU); and the constants of
// Peak.cuh as STEPS, FACTOR, ADDEND, CHAINS and UNROLL.

typedef union {
    VECTOR whole;
    REAL at[LANES];
} Lanes;

kernel void multiplyAdd(global const REAL *restrict input, global REAL *restrict output, uint count)
{
    const uint stride = get_local_size(0) * LANES;
    const uint first = get_group_id(0) * CHAINS * stride + get_local_id(0) * LANES;
    Lanes held[CHAINS];
    for (int chain = 0; chain < CHAINS; ++chain) {
        for (int lane = 0; lane < LANES; ++lane)
            held[chain].at[lane] = input[min(first + chain * stride + lane, count - 1)];
    }

#pragma unroll 1
    for (int done = 0; done < STEPS; done += UNROLL) {
#pragma unroll
        for (int i = 0; i < UNROLL * CHAINS; ++i)
            held[i % CHAINS].whole = held[i % CHAINS].whole * (REAL)FACTOR + (REAL)ADDEND;
    }

    for (int chain = 0; chain < CHAINS; ++chain) {
        for (int lane = 0; lane < LANES; ++lane) {
            if (first + chain * stride + lane < count)
                output[first + chain * stride + lane] = held[chain].at[lane];
        }
    }
}
