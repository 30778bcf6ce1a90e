// A thread for each byte, which adds one to its bin in the card's memory. The 256 bins start at zero.
extern "C" __global__ void histogram(const unsigned char *bytes, unsigned *bins, unsigned long long count)
{
    const unsigned long long i = 1ULL * blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        atomicAdd(&bins[bytes[i]], 1);
}
