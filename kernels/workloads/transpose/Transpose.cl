// The host defines TILE and BLOCK_ROWS.

// A work-item for each element. Neighbours read side by side, but write to different rows.
kernel void naive(global const float *input, global float *output, int side)
{
    const size_t column = get_global_id(0);
    const size_t row = get_global_id(1);
    if (row < side && column < side)
        output[column * side + row] = input[row * side + column];
}

#if !ON_PROCESSOR

// A work-group of TILE x BLOCK_ROWS items turns a tile around in local memory, just as Transpose.cu explains.
kernel __attribute__((reqd_work_group_size(TILE, BLOCK_ROWS, 1))) void tuned(global const float *restrict input,
                                                                             global float *restrict output, int side)
{
    local float tile[TILE][TILE + 1];
    const int top = get_group_id(0) * TILE;
    const int left = get_group_id(1) * TILE;
    const int x = get_local_id(0);

#pragma unroll
    for (int step = 0; step < TILE; step += BLOCK_ROWS) {
        const int y = step + get_local_id(1);
        if (top + y < side && left + x < side)
            tile[y][x] = input[(size_t)(top + y) * side + left + x];
    }
    barrier(CLK_LOCAL_MEM_FENCE);

#pragma unroll
    for (int step = 0; step < TILE; step += BLOCK_ROWS) {
        const int y = step + get_local_id(1);
        if (left + y < side && top + x < side)
            output[(size_t)(left + y) * side + top + x] = tile[x][y];
    }
}

#else

// A processor has no local memory worth the name. Here a work-item turns a square of 16 x 16 around in registers, so
// that it reads and writes whole cache lines.
kernel void tunedForProcessor(global const float *restrict input, global float *restrict output, int side)
{
    const size_t top = 16 * get_global_id(0);
    const size_t left = 16 * get_global_id(1);
    if (top + 16 > side || left + 16 > side) {
        for (size_t row = top; row < top + 16 && row < side; ++row) {
            for (size_t column = left; column < left + 16 && column < side; ++column)
                output[column * side + row] = input[row * side + column];
        }
        return;
    }

    // Number the 256 elements with eight bits, row then column. Dealing them into even and odd rotates those bits by
    // one place, so four deals swap row and column.
    float16 rows[2][16];
#pragma unroll
    for (int i = 0; i < 16; ++i)
        rows[0][i] = vload16(0, input + (top + i) * side + left);
#pragma unroll
    for (int deal = 0; deal < 4; ++deal) {
#pragma unroll
        for (int i = 0; i < 8; ++i) {
            const float16 first = rows[deal % 2][2 * i];
            const float16 second = rows[deal % 2][2 * i + 1];
            rows[1 - deal % 2][i] = (float16)(first.even, second.even);
            rows[1 - deal % 2][i + 8] = (float16)(first.odd, second.odd);
        }
    }
#pragma unroll
    for (int i = 0; i < 16; ++i) {
        global float *target = output + (left + i) * side + top;
        if (side % 16 == 0)
            STREAM(rows[0][i], (global float16 *)target);
        else
            vstore16(rows[0][i], 0, target);
    }
}

#endif
