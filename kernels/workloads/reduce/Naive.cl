// A work-item for each element. A work-group adds its terms up as a tree in local memory, and adds the result to the
// total, which starts at zero.

#define MOST_ITEMS 1024 // In a work-group.

// OpenCL 1.2 can swap floats atomically, but not add them. So take the total out, and put it back with our part. What
// somebody else has put there in between comes out in exchange, and is added in the same way.
void addAtomically(global float *total, float part)
{
    while (part != 0)
        part = atomic_xchg(total, atomic_xchg(total, 0.0f) + part);
}

void addToTotal(float term, global float *total, local float *sums)
{
    const uint item = get_local_id(0);
    sums[item] = term;
    barrier(CLK_LOCAL_MEM_FENCE);

    // Fold the upper half onto the lower until one sum is left.
    for (uint left = get_local_size(0); left > 1;) {
        const uint lower = (left + 1) / 2;
        if (item + lower < left)
            sums[item] += sums[item + lower];
        left = lower;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (item == 0)
        addAtomically(total, sums[0]);
}

kernel void reduce_sum(global const float *x, global float *total, ulong count)
{
    local float sums[MOST_ITEMS];
    const size_t i = get_global_id(0);
    addToTotal(i < count ? x[i] : 0, total, sums);
}

kernel void reduce_dot(global const float *x, global const float *y, global float *total, ulong count)
{
    local float sums[MOST_ITEMS];
    const size_t i = get_global_id(0);
    addToTotal(i < count ? x[i] * y[i] : 0, total, sums);
}
