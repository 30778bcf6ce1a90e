// A thread for each element. A block adds its terms up as a tree in shared memory, and adds the result to the total,
// which starts at zero.

__device__ void addToTotal(float term, float *total)
{
    __shared__ float sums[1024]; // No block has more threads.
    sums[threadIdx.x] = term;
    __syncthreads();

    // Fold the upper half onto the lower until one sum is left.
    for (unsigned left = blockDim.x; left > 1;) {
        const unsigned half = (left + 1) / 2;
        if (threadIdx.x + half < left)
            sums[threadIdx.x] += sums[threadIdx.x + half];
        left = half;
        __syncthreads();
    }
    if (threadIdx.x == 0)
        atomicAdd(total, sums[0]);
}

extern "C" __global__ void reduce_sum(const float *x, float *total, unsigned long long count)
{
    const unsigned long long i = 1ULL * blockIdx.x * blockDim.x + threadIdx.x;
    addToTotal(i < count ? x[i] : 0, total);
}

extern "C" __global__ void reduce_dot(const float *x, const float *y, float *total, unsigned long long count)
{
    const unsigned long long i = 1ULL * blockIdx.x * blockDim.x + threadIdx.x;
    addToTotal(i < count ? x[i] * y[i] : 0, total);
}
