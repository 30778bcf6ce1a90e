// Each thread doubles four neighbouring integers with one 16-byte load and one 16-byte store. A warp then moves 512
// contiguous bytes at a time, and enough bytes are in flight to keep the memory busy.
extern "C" __global__ void scale(const int *__restrict__ input, int *__restrict__ output, unsigned long long count)
{
    const unsigned long long first = 4 * (1ULL * blockIdx.x * blockDim.x + threadIdx.x);
    if (first + 4 <= count) {
        const int4 v = *reinterpret_cast<const int4 *>(input + first);
        *reinterpret_cast<int4 *>(output + first) = make_int4(2 * v.x, 2 * v.y, 2 * v.z, 2 * v.w);
    } else {
        for (unsigned long long i = first; i < count; ++i)
            output[i] = 2 * input[i];
    }
}
