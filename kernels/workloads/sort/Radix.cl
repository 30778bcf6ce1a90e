// A radix sort in which no work-group waits for another, as OpenCL does not promise that both run. So each pass reads
// the keys twice: once to count the digits, and, when the counts have been summed up to places, again to move them.
//
// The host defines DIGIT_BITS and KEYS_PER_ITEM.

#define RADIX (1 << DIGIT_BITS)

uint digitOf(uint key, int pass)
{
    return key >> pass * DIGIT_BITS & (RADIX - 1);
}

#if !ON_PROCESSOR

// A work-group has an item for each digit. The keys are cut into tiles, and successive tiles form a chunk.
#define TILE (RADIX * KEYS_PER_ITEM)
#define ITEM_FOR_EACH_DIGIT __attribute__((reqd_work_group_size(RADIX, 1, 1)))

// Returns the sum of the values of the items before this one (x), and of all (y). `sums` has 2 RADIX elements. Each
// step reaches four times as far, which takes half the barriers of doubling.
uint2 sumOverItems(uint value, local uint *sums)
{
    const int item = get_local_id(0);
    uint sum = value;
#pragma unroll
    for (int step = 0; step < DIGIT_BITS / 2; ++step) {
        local uint *row = sums + step % 2 * RADIX;
        row[item] = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
        for (int i = 1; i < 4; ++i)
            sum += item >= i << 2 * step ? row[item - (i << 2 * step)] : 0;
    }
    sums[item] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    const uint total = sums[RADIX - 1];
    barrier(CLK_LOCAL_MEM_FENCE);
    return (uint2)(sum - value, total);
}

// A work-group goes through a chunk. It notes in beforeTile[tile][digit] how many such keys the chunk has had so far,
// writes its counts to ofChunk[digit][chunk], and adds them to totals[pass][digit].
kernel ITEM_FOR_EACH_DIGIT void countDigits(global const uint *restrict keys, uint count, int pass, uint tilesPerChunk,
                                            global uint *restrict beforeTile, global uint *restrict ofChunk,
                                            global uint *totals)
{
    local uint counts[RADIX];
    const uint item = get_local_id(0);
    const uint firstTile = get_group_id(0) * tilesPerChunk;
    const uint endTile = min(firstTile + tilesPerChunk, (count + TILE - 1) / TILE);
    counts[item] = 0;

    for (uint tile = firstTile; tile < endTile; ++tile) {
        const uint first = tile * TILE + item;
        uint own[KEYS_PER_ITEM];
#pragma unroll
        for (int i = 0; i < KEYS_PER_ITEM; ++i)
            own[i] = keys[min(first + i * RADIX, count - 1)];
        beforeTile[tile * RADIX + item] = counts[item];
        barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
        for (int i = 0; i < KEYS_PER_ITEM; ++i) {
            if (first + i * RADIX < count)
                atomic_inc(&counts[digitOf(own[i], pass)]);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    ofChunk[item * get_num_groups(0) + get_group_id(0)] = counts[item];
    atomic_add(&totals[pass * RADIX + item], counts[item]);
}

// A work-group for each digit turns its row of ofChunk from counts into places in the output.
kernel ITEM_FOR_EACH_DIGIT void scanCounts(global uint *ofChunk, uint chunks, int pass, global const uint *totals)
{
    local uint sums[2 * RADIX];
    const uint item = get_local_id(0);
    const uint digit = get_group_id(0);
    global uint *row = ofChunk + digit * chunks;

    uint start = sumOverItems(item < digit ? totals[pass * RADIX + item] : 0, sums).y;
    for (uint first = 0; first < chunks; first += RADIX) {
        const uint chunk = first + item;
        const uint2 sum = sumOverItems(chunk < chunks ? row[chunk] : 0, sums);
        if (chunk < chunks)
            row[chunk] = start + sum.x;
        start += sum.y;
    }
}

// Orders a tile by the four bits from `shift` on, and keeps the order of keys that agree in them.
//
// With only 16 values to tell apart, each item can count its own stretch of keys in counters of its own, and so needs
// no atomics. They form a column of counters[8][RADIX], with the values 0 to 7 in the low halves of the words and 8 to
// 15 in the high. A running sum along the rows turns them into places.
void orderByFourBits(local uint *tile, int shift, local uint *counters, local uint *sums)
{
    const int item = get_local_id(0);
    local uint *column = counters + item;
#pragma unroll
    for (int row = 0; row < 8; ++row)
        column[row * RADIX] = 0;

    uint keys[KEYS_PER_ITEM];
    uint ranks[KEYS_PER_ITEM];
#pragma unroll
    for (int i = 0; i < KEYS_PER_ITEM; ++i) {
        keys[i] = tile[item * KEYS_PER_ITEM + i];
        const uint value = keys[i] >> shift;
        ranks[i] = column[value % 8 * RADIX];
        column[value % 8 * RADIX] = ranks[i] + (value & 8 ? 0x10000 : 1);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    uint before[8];
    uint own = 0;
#pragma unroll
    for (int i = 0; i < 8; ++i) {
        before[i] = own;
        own += counters[8 * item + i];
    }
    const uint2 sum = sumOverItems(own, sums);
    const uint start = sum.x + (sum.y << 16); // The high halves come after all of the low ones.
#pragma unroll
    for (int i = 0; i < 8; ++i)
        counters[8 * item + i] = start + before[i];
    barrier(CLK_LOCAL_MEM_FENCE);

#pragma unroll
    for (int i = 0; i < KEYS_PER_ITEM; ++i) {
        const uint value = keys[i] >> shift;
        const uint places = column[value % 8 * RADIX] + ranks[i];
        tile[value & 8 ? places >> 16 : places & 0xFFFF] = keys[i];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

// Both of the next two order the items' keys by their digit, and take from each digit's entry in `tileToOutput` the
// place at which that digit starts in the tile. keys[i] is at the place i * RADIX + item, before and after.

// Keys with the same digit stay in their order.
void orderStably(uint *keys, int pass, local uint *tile, local uint *tileToOutput, local uint *counters,
                 local uint *sums)
{
    const uint item = get_local_id(0);
#pragma unroll
    for (int i = 0; i < KEYS_PER_ITEM; ++i)
        tile[i * RADIX + item] = keys[i];
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int bit = 0; bit < DIGIT_BITS; bit += 4)
        orderByFourBits(tile, pass * DIGIT_BITS + bit, counters, sums);

#pragma unroll
    for (int i = 0; i < KEYS_PER_ITEM; ++i) {
        const uint place = i * RADIX + item;
        keys[i] = tile[place];
        if (place > 0 && digitOf(keys[i] ^ tile[place - 1], pass) != 0)
            tileToOutput[digitOf(keys[i], pass)] -= place;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

// Keys with the same digit take the order in which they reach its counter.
void orderLoosely(uint *keys, int pass, local uint *tile, local uint *tileToOutput, local uint *counters,
                  local uint *sums)
{
    const uint item = get_local_id(0);
    counters[item] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    uint ranks[KEYS_PER_ITEM];
#pragma unroll
    for (int i = 0; i < KEYS_PER_ITEM; ++i)
        ranks[i] = atomic_inc(&counters[digitOf(keys[i], pass)]);
    barrier(CLK_LOCAL_MEM_FENCE);

    const uint start = sumOverItems(counters[item], sums).x;
    counters[item] = start;
    tileToOutput[item] -= start;
    barrier(CLK_LOCAL_MEM_FENCE);

#pragma unroll
    for (int i = 0; i < KEYS_PER_ITEM; ++i)
        tile[counters[digitOf(keys[i], pass)] + ranks[i]] = keys[i];
    barrier(CLK_LOCAL_MEM_FENCE);

#pragma unroll
    for (int i = 0; i < KEYS_PER_ITEM; ++i)
        keys[i] = tile[i * RADIX + item];
}

// A work-group orders a tile by the digit in local memory, so that each digit's keys go out side by side. The last tile
// is filled up with the largest key, which stays behind the real ones.
kernel ITEM_FOR_EACH_DIGIT void scatter(global const uint *restrict input, global uint *restrict output, uint count,
                                        int pass, uint tilesPerChunk, global const uint *restrict beforeTile,
                                        global const uint *restrict ofChunk, uint chunks)
{
    local uint tile[TILE];
    local uint counters[8 * RADIX] __attribute__((aligned(16)));
    local uint sums[2 * RADIX];
    local uint tileToOutput[RADIX];
    const uint item = get_local_id(0);
    const uint group = get_group_id(0);
    const uint realKeys = min(count - group * TILE, (uint)TILE);
    global const uint *source = input + group * TILE;

    uint keys[KEYS_PER_ITEM];
#pragma unroll
    for (int i = 0; i < KEYS_PER_ITEM; ++i)
        keys[i] = i * RADIX + item < realKeys ? source[i * RADIX + item] : UINT_MAX;
    tileToOutput[item] = ofChunk[item * chunks + group / tilesPerChunk] + beforeTile[group * RADIX + item];

    // The input is in order of the earlier digits. If the ends of a tile agree in those, it has no order to keep: so it
    // is in the first pass, and in most of the second for a large array.
    const uint earlierDigits = (1u << pass * DIGIT_BITS) - 1;
    if (realKeys == TILE && ((source[0] ^ source[TILE - 1]) & earlierDigits) == 0)
        orderLoosely(keys, pass, tile, tileToOutput, counters, sums);
    else
        orderStably(keys, pass, tile, tileToOutput, counters, sums);

#pragma unroll
    for (int i = 0; i < KEYS_PER_ITEM; ++i) {
        const uint place = i * RADIX + item;
        if (place < realKeys)
            output[tileToOutput[digitOf(keys[i], pass)] + place] = keys[i];
    }
}

#else

// On a processor, a work-item takes a whole chunk of keys, one after another, which keeps their order by itself.

kernel void countChunk(global const uint *keys, uint count, int pass, uint chunkKeys, global uint *ofChunk)
{
    const uint chunk = get_global_id(0);
    const uint end = min((chunk + 1) * chunkKeys, count);
    uint counts[RADIX] = {0};
    for (uint i = chunk * chunkKeys; i < end; ++i)
        ++counts[digitOf(keys[i], pass)];
    for (int digit = 0; digit < RADIX; ++digit)
        ofChunk[chunk * RADIX + digit] = counts[digit];
}

// There are so few chunks that each sums up the counts for itself.
kernel void scatterChunk(global const uint *restrict input, global uint *restrict output, uint count, int pass,
                         uint chunkKeys, global const uint *ofChunk)
{
    const uint chunk = get_global_id(0);
    uint nextPlaces[RADIX];
    uint place = 0;
    for (int digit = 0; digit < RADIX; ++digit) {
        for (uint other = 0; other < get_global_size(0); ++other) {
            if (other == chunk)
                nextPlaces[digit] = place;
            place += ofChunk[other * RADIX + digit];
        }
    }

    const uint end = min((chunk + 1) * chunkKeys, count);
    for (uint i = chunk * chunkKeys; i < end; ++i)
        output[nextPlaces[digitOf(input[i], pass)]++] = input[i];
}

#endif
