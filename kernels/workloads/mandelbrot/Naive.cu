// A thread for each pixel, whose point c has its real part from the column and its imaginary part from the row. It
// counts the steps z = z * z + c, from z = 0, until |z| exceeds 2 or the limit is reached.
extern "C" __global__ void mandelbrot(const float *reals, const float *imaginaries, int *counts, int rows, int columns,
                                      int limit)
{
    const size_t column = blockIdx.x * blockDim.x + threadIdx.x;
    const size_t row = blockIdx.y * blockDim.y + threadIdx.y;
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
