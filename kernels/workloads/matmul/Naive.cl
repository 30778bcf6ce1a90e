// The host defines REAL as float or double.

// c = a b, all stored row by row. A work-item for each element of c. Every multiply-add waits for two loads.
kernel void matmul(global const REAL *a, global const REAL *b, global REAL *c, int side)
{
    const size_t column = get_global_id(0);
    const size_t row = get_global_id(1);
    if (row >= side || column >= side)
        return;
    REAL sum = 0;
    for (size_t k = 0; k < side; ++k)
        sum += a[row * side + k] * b[k * side + column];
    c[row * side + column] = sum;
}
