// The tuned product for processors, which have vector registers and caches instead of warps and local memory. The
// operands are packed into panels, each as wide as a patch, stored k by k and padded with zeros. A work-item then keeps
// a patch of c, PATCH_ROWS rows of two vectors, in registers while it runs along one panel of each.
//
// The host defines REAL, VECTOR (a register of REALs), LANES and PATCH_ROWS.

#define PATCH_COLUMNS (2 * LANES)

// A work-item for each k of each panel.
kernel void packA(global const REAL *restrict a, global REAL *restrict packed, int height, int side)
{
    const size_t k = get_global_id(0);
    const size_t panel = get_global_id(1);
    if (k >= side)
        return;
#pragma unroll
    for (int i = 0; i < PATCH_ROWS; ++i) {
        const size_t row = panel * PATCH_ROWS + i;
        packed[(panel * side + k) * PATCH_ROWS + i] = row < height ? a[row * side + k] : 0;
    }
}

kernel void packB(global const REAL *restrict b, global REAL *restrict packed, int side)
{
    const size_t k = get_global_id(0);
    const size_t panel = get_global_id(1);
    if (k >= side)
        return;
    for (int j = 0; j < PATCH_COLUMNS; ++j) {
        const size_t column = panel * PATCH_COLUMNS + j;
        packed[(panel * side + k) * PATCH_COLUMNS + j] = column < side ? b[k * side + column] : 0;
    }
}

// Work-items that follow each other share their panel of b, which therefore stays in the cache.
kernel void tuned(global const REAL *restrict a, global const VECTOR *restrict b, global REAL *restrict c, int height,
                  int side)
{
    const size_t top = get_global_id(0) * PATCH_ROWS;
    const size_t left = get_global_id(1) * PATCH_COLUMNS;
    a += top * side;
    b += left / LANES * side;

    VECTOR sums[PATCH_ROWS][2] = {{0}};
    for (int k = 0; k < side; ++k, a += PATCH_ROWS, b += 2) {
#pragma unroll
        for (int i = 0; i < PATCH_ROWS; ++i) {
            sums[i][0] += a[i] * b[0];
            sums[i][1] += a[i] * b[1];
        }
    }

#pragma unroll
    for (int i = 0; i < PATCH_ROWS; ++i) {
        const union {
            VECTOR vectors[2];
            REAL at[PATCH_COLUMNS];
        } row = {{sums[i][0], sums[i][1]}};
        for (int j = 0; j < PATCH_COLUMNS && top + i < height && left + j < side; ++j)
            c[(top + i) * side + left + j] = row.at[j];
    }
}
