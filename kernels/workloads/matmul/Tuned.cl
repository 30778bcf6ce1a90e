// The tuned product for GPUs. Tuned.cu explains the packing and the layout of tiles, warps and patches.
//
// The host defines REAL; PIECE, a vector of 16 bytes of them; the fields of a Tiling as ROWS, COLUMNS, DEPTH,
// PATCH_ROWS and PATCH_COLUMNS; and PACK_SIDE and PACK_ROWS.

#define LENGTH (16 / (int)sizeof(REAL))
#define THREADS (ROWS / PATCH_ROWS * (COLUMNS / PATCH_COLUMNS))
#define LANES_DOWN 4
#define LANES_ACROSS 8
#define WARPS_ACROSS (COLUMNS / (LANES_ACROSS * PATCH_COLUMNS))
#define PIECES_DOWN (PATCH_ROWS / LENGTH)
#define PIECES_ACROSS (PATCH_COLUMNS / LENGTH)
// The pieces in one row of a slice, and those that each work-item fetches of a whole slice.
#define ACROSS_A (ROWS / LENGTH)
#define ACROSS_B (COLUMNS / LENGTH)
#define FETCHES_A (DEPTH * ACROSS_A / THREADS)
#define FETCHES_B (DEPTH * ACROSS_B / THREADS)

typedef union {
    PIECE whole;
    REAL at[LENGTH];
} Piece;

kernel void packA(global const REAL *restrict a, global REAL *restrict packed, int height, int side, int width,
                  int depth)
{
    local REAL square[PACK_SIDE][PACK_SIDE + 1];
    const int top = get_group_id(0) * PACK_SIDE;
    const int left = get_group_id(1) * PACK_SIDE;
    const int x = get_local_id(0);
#pragma unroll
    for (int step = 0; step < PACK_SIDE; step += PACK_ROWS) {
        const int y = step + get_local_id(1);
        square[y][x] = top + y < height && left + x < side ? a[(size_t)(top + y) * side + left + x] : 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
    for (int step = 0; step < PACK_SIDE; step += PACK_ROWS) {
        const int y = step + get_local_id(1);
        if (left + y < depth)
            packed[(size_t)(left + y) * width + top + x] = square[x][y];
    }
}

kernel void packB(global const REAL *restrict b, global REAL *restrict packed, int height, int side, int width,
                  int depth)
{
    const int column = get_global_id(0);
#pragma unroll
    for (int step = 0; step < PACK_SIDE; step += PACK_ROWS) {
        const int k = get_group_id(1) * PACK_SIDE + step + get_local_id(1);
        if (k < depth)
            packed[(size_t)k * width + column] = k < height && column < side ? b[(size_t)k * side + column] : 0;
    }
}

// The three moves of the pipeline: global memory to registers, those to local memory, and that to a patch's factors.
#define FETCH(held, count, next, stride)                                                                               \
    _Pragma("unroll") for (int i = 0; i < count; ++i, next += stride) held[i] = *next
#define DELIVER(held, count, slice)                                                                                    \
    _Pragma("unroll") for (int i = 0; i < count; ++i) slice[i * THREADS + item] = held[i]
#define READ(pieces, count, first, step)                                                                               \
    _Pragma("unroll") for (int i = 0; i < count; ++i) pieces[i].whole = (first)[i * step]

kernel __attribute__((reqd_work_group_size(THREADS, 1, 1))) void
tuned(global const PIECE *restrict a, global const PIECE *restrict b, global REAL *restrict c, int height, int side)
{
    local PIECE slicesA[2][DEPTH * ACROSS_A];
    local PIECE slicesB[2][DEPTH * ACROSS_B];

    const int item = get_local_id(0);
    const int warp = item / 32, lane = item % 32;
    const int y = warp / WARPS_ACROSS * LANES_DOWN * PIECES_DOWN + lane / LANES_ACROSS;
    const int x = warp % WARPS_ACROSS * LANES_ACROSS * PIECES_ACROSS + lane % LANES_ACROSS;

    const int strideA = get_num_groups(1) * THREADS;
    const int strideB = get_num_groups(0) * THREADS;
    a += (item / ACROSS_A * get_num_groups(1) + get_group_id(1)) * ACROSS_A + item % ACROSS_A;
    b += (item / ACROSS_B * get_num_groups(0) + get_group_id(0)) * ACROSS_B + item % ACROSS_B;

    PIECE heldA[FETCHES_A], heldB[FETCHES_B];
    Piece fromA[2][PIECES_DOWN], fromB[2][PIECES_ACROSS];
    FETCH(heldA, FETCHES_A, a, strideA);
    FETCH(heldB, FETCHES_B, b, strideB);
    DELIVER(heldA, FETCHES_A, slicesA[0]);
    DELIVER(heldB, FETCHES_B, slicesB[0]);
    barrier(CLK_LOCAL_MEM_FENCE);
    READ(fromA[0], PIECES_DOWN, slicesA[0] + y, LANES_DOWN);
    READ(fromB[0], PIECES_ACROSS, slicesB[0] + x, LANES_ACROSS);

    REAL sums[PATCH_ROWS][PATCH_COLUMNS] = {{0}};
    for (int remaining = side, stage = 0; remaining > 0; remaining -= DEPTH) {
        if (remaining > DEPTH) {
            FETCH(heldA, FETCHES_A, a, strideA);
            FETCH(heldB, FETCHES_B, b, strideB);
        }
#pragma unroll
        for (int k = 0; k < DEPTH; ++k) {
            if (k == DEPTH - 1) {
                stage ^= 1;
                DELIVER(heldA, FETCHES_A, slicesA[stage]);
                DELIVER(heldB, FETCHES_B, slicesB[stage]);
                barrier(CLK_LOCAL_MEM_FENCE);
            }
            const int next = (k + 1) % DEPTH;
            READ(fromA[next % 2], PIECES_DOWN, slicesA[stage] + next * ACROSS_A + y, LANES_DOWN);
            READ(fromB[next % 2], PIECES_ACROSS, slicesB[stage] + next * ACROSS_B + x, LANES_ACROSS);
#pragma unroll
            for (int i = 0; i < PATCH_ROWS; ++i) {
#pragma unroll
                for (int j = 0; j < PATCH_COLUMNS; ++j)
                    sums[i][j] += fromA[k % 2][i / LENGTH].at[i % LENGTH] * fromB[k % 2][j / LENGTH].at[j % LENGTH];
            }
        }
    }

#pragma unroll
    for (int i = 0; i < PATCH_ROWS; ++i) {
        const int row = get_group_id(1) * ROWS + (y + i / LENGTH * LANES_DOWN) * LENGTH + i % LENGTH;
#pragma unroll
        for (int j = 0; j < PATCH_COLUMNS; ++j) {
            const int column = get_group_id(0) * COLUMNS + (x + j / LENGTH * LANES_ACROSS) * LENGTH + j % LENGTH;
            if (row < height && column < side)
                c[(size_t)row * side + column] = sums[i][j];
        }
    }
}
