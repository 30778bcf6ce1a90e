// Each work-group counts by itself, and adds to the bins, which start at zero, only at its end.
//
// The host defines BINS, GROUP_ITEMS, COPIES and LOADS_PER_ITEM.

#define IN_GROUPS __attribute__((reqd_work_group_size(GROUP_ITEMS, 1, 1)))

#if !ON_PROCESSOR

// The copies of a bin lie side by side in local memory, just as Tuned.cu explains. `own` is an item's copy of bin 0.
void countVector(uint4 vector, local uint *own)
{
    const uint words[] = {vector.x, vector.y, vector.z, vector.w};
#pragma unroll
    for (int i = 0; i < 16; ++i)
        atomic_inc(own + (words[i / 4] >> i % 4 * 8 & 0xFF) * COPIES);
}

void countShareOfGroup(global const uchar *bytes, ulong count, local uint *own)
{
    global const uint4 *source = (global const uint4 *)bytes;
    const ulong tileVectors = GROUP_ITEMS * LOADS_PER_ITEM;
    const ulong vectors = count / 16;
    ulong vector = get_group_id(0) * tileVectors + get_local_id(0);
    for (; vector + (LOADS_PER_ITEM - 1) * GROUP_ITEMS < vectors; vector += get_num_groups(0) * tileVectors) {
        uint4 loaded[LOADS_PER_ITEM];
#pragma unroll
        for (int load = 0; load < LOADS_PER_ITEM; ++load)
            loaded[load] = source[vector + load * GROUP_ITEMS];
#pragma unroll
        for (int load = 0; load < LOADS_PER_ITEM; ++load)
            countVector(loaded[load], own);
    }

    // The array may end within a tile, and within a vector.
    for (; vector < vectors; vector += GROUP_ITEMS)
        countVector(source[vector], own);
    if (get_global_id(0) < count % 16)
        atomic_inc(own + bytes[16 * vectors + get_global_id(0)] * COPIES);
}

kernel IN_GROUPS void tuned(global const uchar *restrict bytes, global uint *restrict bins, ulong count)
{
    local uint counts[BINS * COPIES];
    for (int i = get_local_id(0); i < BINS * COPIES; i += GROUP_ITEMS)
        counts[i] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    countShareOfGroup(bytes, count, counts + get_local_id(0) % COPIES);
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int bin = get_local_id(0); bin < BINS; bin += GROUP_ITEMS) {
        uint sum = 0;
        for (int copy = 0; copy < COPIES; ++copy)
            sum += counts[bin * COPIES + (bin + copy) % COPIES]; // Neighbours start in different banks.
        atomic_add(&bins[bin], sum);
    }
}

#else

// A group is a single work-item, which needs no atomics for its stretch. Each byte of a word has a table of its own, so
// that equal neighbours do not wait for each other.
kernel IN_GROUPS void tuned(global const uchar *restrict bytes, global uint *restrict bins, ulong count)
{
    uint tables[4][BINS] = {{0}};
    const ulong words = count / 4;
    const ulong end = words * (get_group_id(0) + 1) / get_num_groups(0);
    for (ulong i = words * get_group_id(0) / get_num_groups(0); i < end; ++i) {
        const uint word = ((global const uint *)bytes)[i];
#pragma unroll
        for (int table = 0; table < 4; ++table)
            ++tables[table][word >> 8 * table & 0xFF];
    }
    if (get_group_id(0) == 0) {
        for (ulong i = 4 * words; i < count; ++i)
            ++tables[0][bytes[i]];
    }

    for (int bin = 0; bin < BINS; ++bin)
        atomic_add(&bins[bin], tables[0][bin] + tables[1][bin] + tables[2][bin] + tables[3][bin]);
}

#endif
