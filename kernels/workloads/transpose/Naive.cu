// A thread for each element of the input, which has `rows` rows. A warp reads 32 neighbours, but writes them to 32
// different rows.
extern "C" __global__ void transpose(const float *input, float *output, int rows, int columns)
{
    const size_t column = blockIdx.x * blockDim.x + threadIdx.x;
    const size_t row = blockIdx.y * blockDim.y + threadIdx.y;
    if (row < rows && column < columns)
        output[column * rows + row] = input[row * columns + column];
}
