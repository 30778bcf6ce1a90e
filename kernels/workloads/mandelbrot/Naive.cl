// A work-item for each pixel, whose point c has its real part from the column and its imaginary part from the row. It
// counts the steps z = z * z + c, from z = 0, until |z| exceeds 2 or the limit is reached.
kernel void mandelbrot(global const float *reals, global const float *imaginaries, global int *counts, int rows,
                       int columns, int limit)
{
    const size_t column = get_global_id(0);
    const size_t row = get_global_id(1);
    if (row >= rows || column >= columns)
        return;
    float x = 0;
    float y = 0;
    int count = 0;
    while (count < limit && x * x + y * y <= 4) {
        const float nextX = x * x - y * y + reals[column];
        y = 2 * x * y + imaginaries[row];
        x = nextX;
        ++count;
    }
    counts[row * columns + column] = count;
}
