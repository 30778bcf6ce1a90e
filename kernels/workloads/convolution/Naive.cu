// A thread for each pixel, which weighs the 9 x 9 pixels around it. `across` has the 9 weights from left to right, and
// `down` those from top to bottom. Beyond the image's edges, the nearest pixel counts.
extern "C" __global__ void convolution(const float *image, const float *across, const float *down, float *output,
                                       int rows, int columns)
{
    const int radius = 4;
    const int column = blockIdx.x * blockDim.x + threadIdx.x;
    const int row = blockIdx.y * blockDim.y + threadIdx.y;
    if (row >= rows || column >= columns)
        return;

    float sum = 0;
    for (int i = 0; i <= 2 * radius; ++i) {
        for (int j = 0; j <= 2 * radius; ++j) {
            const size_t y = min(max(row + i - radius, 0), rows - 1);
            const size_t x = min(max(column + j - radius, 0), columns - 1);
            sum += down[i] * across[j] * image[y * columns + x];
        }
    }
    output[size_t(row) * columns + column] = sum;
}
