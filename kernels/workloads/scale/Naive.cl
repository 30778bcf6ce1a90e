// A work-item for each integer.
kernel void scale(global const int *input, global int *output, ulong count)
{
    const size_t i = get_global_id(0);
    if (i < count)
        output[i] = 2 * input[i];
}
