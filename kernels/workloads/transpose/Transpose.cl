// The host defines TILE and BLOCK_ROWS.

#if !ON_PROCESSOR

// A work-group of TILE x BLOCK_ROWS items turns a tile around in local memory, just as Transpose.cu explains.
kernel __attribute__((reqd_work_group_size(TILE, BLOCK_ROWS, 1))) void
tuned(global const float *restrict input, global float *restrict output, int rows, int columns)
{
    local float tile[TILE][TILE + 1];
    const int top = get_group_id(0) * TILE;
    const int left = get_group_id(1) * TILE;
    const int x = get_local_id(0);

#pragma unroll
    for (int step = 0; step < TILE; step += BLOCK_ROWS) {
        const int y = step + get_local_id(1);
        if (top + y < rows && left + x < columns)
            tile[y][x] = input[(size_t)(top + y) * columns + left + x];
    }
    barrier(CLK_LOCAL_MEM_FENCE);

#pragma unroll
    for (int step = 0; step < TILE; step += BLOCK_ROWS) {
        const int y = step + get_local_id(1);
        if (left + y < columns && top + x < rows)
            output[(size_t)(left + y) * rows + top + x] = tile[x][y];
    }
}

#else

// A processor has no local memory worth the name. Here a work-item turns a square of 16 x 16 around in registers, so
// that it reads and writes whole cache lines.
kernel void tuned(global const float *restrict input, global float *restrict output, int rows, int columns)
{
    const size_t top = 16 * get_global_id(0);
    const size_t left = 16 * get_global_id(1);
    if (top + 16 > rows || left + 16 > columns) {
        for (size_t row = top; row < top + 16 && row < rows; ++row) {
            for (size_t column = left; column < left + 16 && column < columns; ++column)
                output[column * rows + row] = input[row * columns + column];
        }
        return;
    }

    // Number the 256 elements with eight bits, row then column. Dealing them into even and odd rotates those bits by
    // one place, so four deals swap row and column.
    float16 lines[2][16];
#pragma unroll
    for (int i = 0; i < 16; ++i)
        lines[0][i] = vload16(0, input + (top + i) * columns + left);
#pragma unroll
    for (int deal = 0; deal < 4; ++deal) {
#pragma unroll
        for (int i = 0; i < 8; ++i) {
            const float16 first = lines[deal % 2][2 * i];
            const float16 second = lines[deal % 2][2 * i + 1];
            lines[1 - deal % 2][i] = (float16)(first.even, second.even);
            lines[1 - deal % 2][i + 8] = (float16)(first.odd, second.odd);
        }
    }
#pragma unroll
    for (int i = 0; i < 16; ++i) {
        global float *target = output + (left + i) * rows + top;
        if (rows % 16 == 0)
            STREAM(lines[0][i], (global float16 *)target);
        else
            vstore16(lines[0][i], 0, target);
    }
}

#endif
