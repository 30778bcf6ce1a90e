// Each thread takes four neighbouring floats with 16-byte loads and stores, so that a warp moves 512 contiguous bytes
// at a time. The last thread takes what is left one by one.

__device__ unsigned long long firstOfFour()
{
    return 4 * (1ULL * blockIdx.x * blockDim.x + threadIdx.x);
}

extern "C" __global__ void copy(const float *__restrict__ b, float *__restrict__ a, unsigned long long count)
{
    const unsigned long long first = firstOfFour();
    if (first + 4 <= count) {
        *reinterpret_cast<float4 *>(a + first) = *reinterpret_cast<const float4 *>(b + first);
    } else {
        for (unsigned long long i = first; i < count; ++i)
            a[i] = b[i];
    }
}

extern "C" __global__ void triad(const float *__restrict__ b, const float *__restrict__ c, float *__restrict__ a,
                                 unsigned long long count, float factor)
{
    const unsigned long long first = firstOfFour();
    if (first + 4 <= count) {
        const float4 u = *reinterpret_cast<const float4 *>(b + first);
        const float4 v = *reinterpret_cast<const float4 *>(c + first);
        *reinterpret_cast<float4 *>(a + first) =
            make_float4(u.x + factor * v.x, u.y + factor * v.y, u.z + factor * v.z, u.w + factor * v.w);
    } else {
        for (unsigned long long i = first; i < count; ++i)
            a[i] = b[i] + factor * c[i];
    }
}
