// Each work-item takes one vector of neighbouring floats: 16 bytes on a GPU, a whole cache line on a processor. The
// last takes what is left one by one.

#if ON_PROCESSOR
typedef float16 Vector;
#else
typedef float4 Vector;
#endif

kernel void copy(global const float *restrict b, global float *restrict a, ulong count)
{
    const ulong first = get_global_id(0) * vec_step(Vector);
    if (first + vec_step(Vector) <= count) {
        STREAM(*(global const Vector *)(b + first), (global Vector *)(a + first));
    } else {
        for (ulong i = first; i < count; ++i)
            a[i] = b[i];
    }
}

kernel void triad(global const float *restrict b, global const float *restrict c, global float *restrict a, ulong count,
                  float factor)
{
    const ulong first = get_global_id(0) * vec_step(Vector);
    if (first + vec_step(Vector) <= count) {
        const Vector sum = *(global const Vector *)(b + first) + factor * *(global const Vector *)(c + first);
        STREAM(sum, (global Vector *)(a + first));
    } else {
        for (ulong i = first; i < count; ++i)
            a[i] = b[i] + factor * c[i];
    }
}
