// Reduce, then scan. OpenCL does not promise that a work-group goes on running while another waits for it, so the
// single pass of Tuned.cu could hang. Here each group has a stretch of the array. The first kernel adds each stretch
// up, and the second scans it, starting from the sum of the earlier ones. The input is thus read twice.
//
// The host defines GROUP_ITEMS and VECTORS_PER_ITEM. `stretch` is a multiple of a tile.

#define IN_GROUPS __attribute__((reqd_work_group_size(GROUP_ITEMS, 1, 1)))

#if !ON_PROCESSOR

#define TILE_VECTORS (GROUP_ITEMS * VECTORS_PER_ITEM)

// The sum of the values of all lower work-items. That of the whole group is left in the last of `sums`.
float scanOverGroup(float value, local float *sums)
{
    const int item = get_local_id(0);
    for (int distance = 1; distance < GROUP_ITEMS; distance *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        sums[item] = value;
        barrier(CLK_LOCAL_MEM_FENCE);
        value += item >= distance ? sums[item - distance] : 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    sums[item] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    return item > 0 ? sums[item - 1] : 0;
}

float sumOverGroup(float value, local float *sums)
{
    scanOverGroup(value, sums);
    return sums[GROUP_ITEMS - 1];
}

// Nobody needs the sum of the last stretch, which is the only one that may be short. So it gets no work-group.
kernel IN_GROUPS void sumStretches(global const float4 *restrict input, global float *restrict stretchSums,
                                   ulong stretch)
{
    local float sums[GROUP_ITEMS];
    global const float4 *source = input + get_group_id(0) * (stretch / 4) + get_local_id(0);
    float4 sum = 0;
    for (ulong tile = 0; tile < stretch / 4; tile += TILE_VECTORS) {
#pragma unroll
        for (int i = 0; i < VECTORS_PER_ITEM; ++i)
            sum += source[tile + i * GROUP_ITEMS];
    }
    const float total = sumOverGroup((sum.x + sum.y) + (sum.z + sum.w), sums);
    if (get_local_id(0) == 0)
        stretchSums[get_group_id(0)] = total;
}

// A tile is read and written with neighbouring items side by side, but scanned with a run of vectors for each item. It
// changes hands in local memory, where a gap after every eight vectors keeps the runs in different banks.
#define PADDED(vector) ((vector) + (vector) / 8)

// The array has `left` elements from `source` on.
void loadTile(global const float *source, ulong left, local float4 *tile)
{
    if (left >= 4 * TILE_VECTORS) {
#pragma unroll
        for (int i = 0; i < VECTORS_PER_ITEM; ++i) {
            const int vector = i * GROUP_ITEMS + get_local_id(0);
            tile[PADDED(vector)] = ((global const float4 *)source)[vector];
        }
    } else {
        for (int i = get_local_id(0); i < 4 * TILE_VECTORS; i += GROUP_ITEMS)
            ((local float *)&tile[PADDED(i / 4)])[i % 4] = i < left ? source[i] : 0;
    }
}

void storeTile(global float *target, ulong left, local const float4 *tile)
{
    if (left >= 4 * TILE_VECTORS) {
#pragma unroll
        for (int i = 0; i < VECTORS_PER_ITEM; ++i) {
            const int vector = i * GROUP_ITEMS + get_local_id(0);
            ((global float4 *)target)[vector] = tile[PADDED(vector)];
        }
    } else {
        for (int i = get_local_id(0); i < left; i += GROUP_ITEMS)
            target[i] = ((local const float *)&tile[PADDED(i / 4)])[i % 4];
    }
}

// Scans a tile in place, starting from `before`, and gives the sum up to its end.
float scanTile(local float4 *tile, float before, local float *sums)
{
    const int first = get_local_id(0) * VECTORS_PER_ITEM;
    float4 run[VECTORS_PER_ITEM];
    float sum = 0;
#pragma unroll
    for (int i = 0; i < VECTORS_PER_ITEM; ++i) {
        run[i] = tile[PADDED(first + i)];
        run[i].x += sum;
        run[i].y += run[i].x;
        run[i].z += run[i].y;
        run[i].w += run[i].z;
        sum = run[i].w;
    }

    const float start = before + scanOverGroup(sum, sums);
#pragma unroll
    for (int i = 0; i < VECTORS_PER_ITEM; ++i)
        tile[PADDED(first + i)] = start + run[i];
    return before + sums[GROUP_ITEMS - 1];
}

kernel IN_GROUPS void scanStretches(global const float *restrict input, global float *restrict output, ulong count,
                                    global const float *restrict stretchSums, ulong stretch)
{
    local float4 tile[PADDED(TILE_VECTORS)];
    local float sums[GROUP_ITEMS];

    float before = 0;
    for (size_t earlier = get_local_id(0); earlier < get_group_id(0); earlier += GROUP_ITEMS)
        before += stretchSums[earlier];
    before = sumOverGroup(before, sums);

    const ulong end = min(count, (get_group_id(0) + 1) * stretch);
    for (ulong first = get_group_id(0) * stretch; first < end; first += 4 * TILE_VECTORS) {
        loadTile(input + first, end - first, tile);
        barrier(CLK_LOCAL_MEM_FENCE);
        before = scanTile(tile, before, sums);
        barrier(CLK_LOCAL_MEM_FENCE);
        storeTile(output + first, end - first, tile);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}

#else

// On a processor a group is a single work-item, which goes through its stretch a cache line at a time.

// Adds to each lane the one that is 1 lower, then 2, 4 and 8.
float16 scanLanes(float16 v)
{
    v += (float16)(0.0f, v.s01234567, v.s89ab, v.scde);
    v += (float16)((float2)0, v.s01234567, v.s89ab, v.scd);
    v += (float16)((float4)0, v.s01234567, v.s89ab);
    return v + (float16)((float8)0, v.s01234567);
}

kernel IN_GROUPS void sumStretches(global const float16 *restrict input, global float *restrict stretchSums,
                                   ulong stretch)
{
    global const float16 *source = input + get_group_id(0) * (stretch / 16);
    float16 sum = 0;
    for (ulong i = 0; i < stretch / 16; ++i)
        sum += source[i];
    stretchSums[get_group_id(0)] = scanLanes(sum).sf;
}

kernel IN_GROUPS void scanStretches(global const float *restrict input, global float *restrict output, ulong count,
                                    global const float *restrict stretchSums, ulong stretch)
{
    float before = 0;
    for (size_t earlier = 0; earlier < get_group_id(0); ++earlier)
        before += stretchSums[earlier];

    const ulong end = min(count, (get_group_id(0) + 1) * stretch);
    ulong i = get_group_id(0) * stretch;
    for (; i + 16 <= end; i += 16) {
        const float16 scanned = scanLanes(*(global const float16 *)(input + i));
        STREAM(before + scanned, (global float16 *)(output + i));
        before += scanned.sf;
    }
    for (; i < end; ++i) {
        before += input[i];
        output[i] = before;
    }
}

#endif
