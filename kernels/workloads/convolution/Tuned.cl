// Both passes in one kernel: first down, into fast memory, then across. A work-group writes a tile of
// TILE_ROWS x TILE_COLUMNS pixels, and reads a border of RADIUS pixels around it as well. The host defines those three.

#define TAPS (2 * RADIUS + 1)
#define READ_COLUMNS (TILE_COLUMNS + 2 * RADIUS)

void loadWeights(global const float *source, float *weights)
{
#pragma unroll
    for (int tap = 0; tap < TAPS; ++tap)
        weights[tap] = source[tap];
}

float weigh(const float *pixels, const float *weights)
{
    float sum = weights[0] * pixels[0];
#pragma unroll
    for (int tap = 1; tap < TAPS; ++tap)
        sum += weights[tap] * pixels[tap];
    return sum;
}

#if !ON_PROCESSOR

// A work-item for each column that the group reads, just as Tuned.cu explains.

void filterDown(global const float *column, const float *weights, int rows, int columns, int top, local float *halfway)
{
    float pixels[TILE_ROWS + 2 * RADIUS];
#pragma unroll
    for (int y = 0; y < TILE_ROWS + 2 * RADIUS; ++y)
        pixels[y] = column[(long)clamp(top - RADIUS + y, 0, rows - 1) * columns];
#pragma unroll
    for (int y = 0; y < TILE_ROWS; ++y)
        halfway[y * READ_COLUMNS] = weigh(pixels + y, weights);
}

float4 filterAcross(local const float4 *halfway, const float *weights)
{
    float pixels[4 + 2 * RADIUS];
#pragma unroll
    for (int i = 0; i < 4 + 2 * RADIUS; i += 4) {
        const float4 four = halfway[i / 4];
        pixels[i] = four.x;
        pixels[i + 1] = four.y;
        pixels[i + 2] = four.z;
        pixels[i + 3] = four.w;
    }
    return (float4)(weigh(pixels, weights), weigh(pixels + 1, weights), weigh(pixels + 2, weights),
                    weigh(pixels + 3, weights));
}

void storeFour(global float *row, int column, int columns, float4 four)
{
    if (columns % 4 == 0) { // Otherwise most rows are not aligned, and the last vector is cut short.
        *(global float4 *)(row + column) = four;
        return;
    }
    const float pixels[] = {four.x, four.y, four.z, four.w};
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        if (column + i < columns)
            row[column + i] = pixels[i];
    }
}

kernel __attribute__((reqd_work_group_size(READ_COLUMNS, 1, 1))) void
tuned(global const float *restrict image, global const float *restrict across, global const float *restrict down,
      global float *restrict output, int rows, int columns)
{
    local float4 halfway[TILE_ROWS][READ_COLUMNS / 4];
    const int top = get_group_id(1) * TILE_ROWS;
    const int left = get_group_id(0) * TILE_COLUMNS;
    const int item = get_local_id(0);

    float weights[TAPS];
    loadWeights(down, weights);
    filterDown(image + clamp(left - RADIUS + item, 0, columns - 1), weights, rows, columns, top,
               (local float *)halfway + item);
    loadWeights(across, weights);
    barrier(CLK_LOCAL_MEM_FENCE);

    // A quarter of the items span a row, so they take four rows at a time.
    const int x = 4 * item % READ_COLUMNS;
    if (x >= TILE_COLUMNS || left + x >= columns)
        return;
#pragma unroll
    for (int step = 0; step < TILE_ROWS; step += 4) {
        const int y = step + 4 * item / READ_COLUMNS;
        if (top + y < rows)
            storeFour(output + (long)(top + y) * columns, left + x, columns, filterAcross(&halfway[y][x / 4], weights));
    }
}

#else

// A group is a single work-item, which does its tile row by row, 16 pixels at a time. The caches keep the rows above.

// Filters `count` pixels of a row downwards, from column `first` on, which may lie beyond the image.
void filterDown(global const float *image, const float *weights, int rows, int columns, int row, int first, int count,
                float *halfway)
{
    global const float *sources[TAPS];
#pragma unroll
    for (int tap = 0; tap < TAPS; ++tap)
        sources[tap] = image + (long)clamp(row - RADIUS + tap, 0, rows - 1) * columns;

    for (int x = 0; x < count;) {
        if (first + x >= 0 && first + x + 16 <= columns && x + 16 <= count) {
            float16 sum = 0;
#pragma unroll
            for (int tap = 0; tap < TAPS; ++tap)
                sum += weights[tap] * vload16(0, sources[tap] + first + x);
            vstore16(sum, 0, halfway + x);
            x += 16;
        } else {
            float sum = 0;
#pragma unroll
            for (int tap = 0; tap < TAPS; ++tap)
                sum += weights[tap] * sources[tap][clamp(first + x, 0, columns - 1)];
            halfway[x++] = sum;
        }
    }
}

void filterAcross(const float *halfway, const float *weights, int count, bool isAligned, global float *target)
{
    int x = 0;
    for (; x + 16 <= count; x += 16) {
        float16 sum = 0;
#pragma unroll
        for (int tap = 0; tap < TAPS; ++tap)
            sum += weights[tap] * vload16(0, halfway + x + tap);
        if (isAligned)
            STREAM(sum, (global float16 *)(target + x));
        else
            vstore16(sum, 0, target + x);
    }
    for (; x < count; ++x)
        target[x] = weigh(halfway + x, weights);
}

kernel void tuned(global const float *restrict image, global const float *restrict across,
                  global const float *restrict down, global float *restrict output, int rows, int columns)
{
    const int top = get_group_id(1) * TILE_ROWS;
    const int left = get_group_id(0) * TILE_COLUMNS;
    const int width = min(TILE_COLUMNS, columns - left);
    float weightsDown[TAPS];
    float weightsAcross[TAPS];
    loadWeights(down, weightsDown);
    loadWeights(across, weightsAcross);

    float halfway[READ_COLUMNS];
    for (int row = top; row < min(top + TILE_ROWS, rows); ++row) {
        filterDown(image, weightsDown, rows, columns, row, left - RADIUS, width + 2 * RADIUS, halfway);
        filterAcross(halfway, weightsAcross, width, columns % 16 == 0, output + (long)row * columns + left);
    }
}

#endif
