// Each work-item doubles one vector of neighbouring integers: 16 bytes on a GPU, a whole cache line on a processor.

#if ON_PROCESSOR
typedef int16 Vector;
#else
typedef int4 Vector;
#endif

kernel void scale(global const int *restrict input, global int *restrict output, ulong count)
{
    const ulong first = get_global_id(0) * vec_step(Vector);
    if (first + vec_step(Vector) <= count) {
        const Vector doubled = 2 * *(global const Vector *)(input + first);
        STREAM(doubled, (global Vector *)(output + first));
    } else {
        for (ulong i = first; i < count; ++i)
            output[i] = 2 * input[i];
    }
}
