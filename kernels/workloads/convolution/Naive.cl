// A work-item for each pixel, which weighs the 9 x 9 pixels around it. `across` has the 9 weights from left to right,
// and `down` those from top to bottom. Beyond the image's edges, the nearest pixel counts.
kernel void convolution(global const float *image, global const float *across, global const float *down,
                        global float *output, int rows, int columns)
{
    const int radius = 4;
    const int column = get_global_id(0);
    const int row = get_global_id(1);
    if (row >= rows || column >= columns)
        return;

    float sum = 0;
    for (int i = 0; i <= 2 * radius; ++i) {
        for (int j = 0; j <= 2 * radius; ++j) {
            const size_t y = clamp(row + i - radius, 0, rows - 1);
            const size_t x = clamp(column + j - radius, 0, columns - 1);
            sum += down[i] * across[j] * image[y * columns + x];
        }
    }
    output[(size_t)row * columns + column] = sum;
}
