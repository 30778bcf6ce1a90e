// The host defines GROUP_ITEMS, and for a GPU also VECTORS_PER_ITEM and PATIENCE.

#define IN_GROUPS __attribute__((reqd_work_group_size(GROUP_ITEMS, 1, 1)))

#if !ON_PROCESSOR

// One pass over the array, as in Tuned.cu: a work-group holds a tile in registers, announces its sum, and adds up the
// announcements of earlier groups. But OpenCL does not promise that a group goes on running while another waits for it.
// So nobody waits for long: a group that has looked PATIENCE times for a tile's notice adds that tile up itself.
//
// `board` has a notice for each tile, and starts with all bits set.

#define TILE_VECTORS (GROUP_ITEMS * VECTORS_PER_ITEM)
#define NOTICES_AT_ONCE 32
#define UNKNOWN UINT_MAX

// What a group tells the later ones: the bits of two floats. Either stands alone, so they may arrive in any order.
typedef struct
{
    uint sumOfTile;
    uint sumSoFar;
} Notice;

// Returns the sum of the values of the items before this one (x), and of all (y). `sums` has 2 GROUP_ITEMS elements.
float2 sumOverItems(float value, local float *sums)
{
    const int item = get_local_id(0);
    local float *row = sums;
    barrier(CLK_LOCAL_MEM_FENCE);
    row[item] = value;
#pragma unroll
    for (int reach = 1; reach < GROUP_ITEMS; reach *= 4) {
        barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
        for (int i = 1; i < 4; ++i)
            value += item >= i * reach ? row[item - i * reach] : 0;
        row = row == sums ? sums + GROUP_ITEMS : sums;
        row[item] = value;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    return (float2)(item > 0 ? row[item - 1] : 0, row[GROUP_ITEMS - 1]);
}

Notice awaitNotice(volatile global const Notice *place)
{
    Notice notice = {UNKNOWN, UNKNOWN};
    for (int look = 0; look < PATIENCE && (notice.sumOfTile & notice.sumSoFar) == UNKNOWN; ++look) {
        notice.sumOfTile = place->sumOfTile;
        notice.sumSoFar = place->sumSoFar;
    }
    return notice;
}

// This item's share of the sum of a whole tile.
float shareOfTile(global const float *input, int tile)
{
    global const float4 *source = (global const float4 *)input + (long)tile * TILE_VECTORS;
    float sum = 0;
#pragma unroll 1
    for (int i = get_local_id(0); i < TILE_VECTORS; i += GROUP_ITEMS)
        sum += (source[i].x + source[i].y) + (source[i].z + source[i].w);
    return sum;
}

// This item's share of the sum of all earlier tiles. The first items read a notice each, the nearest in item 0. Those
// count up to the first that is complete or missing, whose item and kind `stop` holds.
float shareBeforeTile(global const float *input, volatile global const Notice *board, local int *stop)
{
    const int item = get_local_id(0);
    float share = 0;
    for (int uncounted = get_group_id(0); uncounted > 0;) {
        if (item == 0)
            *stop = 2 * NOTICES_AT_ONCE;
        barrier(CLK_LOCAL_MEM_FENCE);
        Notice notice = {0, 0};
        if (item < min(uncounted, NOTICES_AT_ONCE))
            notice = awaitNotice(board + uncounted - 1 - item);
        const bool isComplete = notice.sumSoFar != UNKNOWN;
        const bool isMissing = !isComplete && notice.sumOfTile == UNKNOWN;
        if ((isComplete || isMissing) && item < NOTICES_AT_ONCE)
            atomic_min(stop, 2 * item + isMissing);
        barrier(CLK_LOCAL_MEM_FENCE);
        const int last = *stop / 2;
        const bool lastIsMissing = *stop % 2;
        barrier(CLK_LOCAL_MEM_FENCE);

        if (item <= last && !isMissing)
            share += as_float(isComplete ? notice.sumSoFar : notice.sumOfTile);
        if (lastIsMissing) {
            uncounted -= last + 1;
            share += shareOfTile(input, uncounted);
        } else {
            uncounted = last == NOTICES_AT_ONCE ? uncounted - NOTICES_AT_ONCE : 0;
        }
    }
    return share;
}

// Both of the next two move an item's vectors, which lie GROUP_ITEMS apart. The array has `left` elements from the
// first of them on, and only the last tile has to mind that.

void loadVectors(global const float *source, bool isWhole, int left, float4 *vectors)
{
    if (isWhole) {
#pragma unroll
        for (int i = 0; i < VECTORS_PER_ITEM; ++i)
            vectors[i] = ((global const float4 *)source)[i * GROUP_ITEMS];
        return;
    }
#pragma unroll
    for (int i = 0; i < VECTORS_PER_ITEM; ++i) {
        const int at = 4 * i * GROUP_ITEMS;
        vectors[i] = (float4)(at < left ? source[at] : 0, at + 1 < left ? source[at + 1] : 0,
                              at + 2 < left ? source[at + 2] : 0, at + 3 < left ? source[at + 3] : 0);
    }
}

void storeVectors(global float *target, bool isWhole, int left, const float4 *vectors)
{
    if (isWhole) {
#pragma unroll
        for (int i = 0; i < VECTORS_PER_ITEM; ++i)
            ((global float4 *)target)[i * GROUP_ITEMS] = vectors[i];
        return;
    }
#pragma unroll
    for (int i = 0; i < VECTORS_PER_ITEM; ++i) {
        const int at = 4 * i * GROUP_ITEMS;
        const float elements[] = {vectors[i].x, vectors[i].y, vectors[i].z, vectors[i].w};
#pragma unroll
        for (int lane = 0; lane < 4; ++lane) {
            if (at + lane < left)
                target[at + lane] = elements[lane];
        }
    }
}

// Replaces the sum of each of the tile's vectors by that of everything in the array before it. An item takes a run of
// them, and runs of an odd length start in different banks.
void scanSums(local float *ofVectors, global const float *input, volatile global Notice *board, local float *sums,
              local int *stop)
{
    local float *run = ofVectors + get_local_id(0) * VECTORS_PER_ITEM;
    float sumOfRun = 0;
#pragma unroll
    for (int i = 0; i < VECTORS_PER_ITEM; ++i)
        sumOfRun += run[i];

    const float2 inTile = sumOverItems(sumOfRun, sums);
    if (get_local_id(0) == 0)
        atomic_xchg(&board[get_group_id(0)].sumOfTile, as_uint(inTile.y));
    const float before = sumOverItems(shareBeforeTile(input, board, stop), sums).y;
    if (get_local_id(0) == 0)
        atomic_xchg(&board[get_group_id(0)].sumSoFar, as_uint(before + inTile.y));

    float start = before + inTile.x;
#pragma unroll
    for (int i = 0; i < VECTORS_PER_ITEM; ++i) {
        const float sum = run[i];
        run[i] = start;
        start += sum;
    }
}

kernel IN_GROUPS void scanTiles(global const float *restrict input, global float *restrict output, long count,
                                volatile global Notice *board)
{
    local float ofVectors[TILE_VECTORS];
    local float sums[2 * GROUP_ITEMS];
    local int stop;

    const int item = get_local_id(0);
    const long first = 4 * ((long)get_group_id(0) * TILE_VECTORS + item);
    const bool isWhole = 4L * (get_group_id(0) + 1) * TILE_VECTORS <= count;
    const int left = min(count - first, 4L * TILE_VECTORS);

    float4 vectors[VECTORS_PER_ITEM];
    loadVectors(input + first, isWhole, left, vectors);
#pragma unroll
    for (int i = 0; i < VECTORS_PER_ITEM; ++i) {
        vectors[i].y += vectors[i].x;
        vectors[i].z += vectors[i].y;
        vectors[i].w += vectors[i].z;
        ofVectors[i * GROUP_ITEMS + item] = vectors[i].w;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    scanSums(ofVectors, input, board, sums, &stop);
    barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
    for (int i = 0; i < VECTORS_PER_ITEM; ++i)
        vectors[i] += ofVectors[i * GROUP_ITEMS + item];
    storeVectors(output + first, isWhole, left, vectors);
}

#else

// Reduce, then scan. A group is a single work-item, which goes through its stretch of the array a cache line at a time.
// The first kernel adds each stretch up, and the second scans it, starting from the sum of the earlier ones.

// Adds to each lane the one that is 1 lower, then 2, 4 and 8.
float16 scanLanes(float16 v)
{
    v += (float16)(0.0f, v.s01234567, v.s89ab, v.scde);
    v += (float16)((float2)0, v.s01234567, v.s89ab, v.scd);
    v += (float16)((float4)0, v.s01234567, v.s89ab);
    return v + (float16)((float8)0, v.s01234567);
}

// Nobody needs the sum of the last stretch, which is the only one that may be short. So it gets no work-group.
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
