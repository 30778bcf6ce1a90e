// A work-item for each byte, which adds one to its bin in global memory. The 256 bins start at zero.
kernel void histogram(global const uchar *bytes, global uint *bins, ulong count)
{
    const size_t i = get_global_id(0);
    if (i < count)
        atomic_inc(&bins[bytes[i]]);
}
