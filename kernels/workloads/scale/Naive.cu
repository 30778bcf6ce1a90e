// A thread for each integer.
extern "C" __global__ void scale(const int *input, int *output, unsigned long long count)
{
    const unsigned long long i = 1ULL * blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        output[i] = 2 * input[i];
}
