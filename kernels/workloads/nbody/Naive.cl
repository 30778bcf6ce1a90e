// A work-item for each body, which adds up the pulls of all bodies. A body is its position (x, y, z) and its mass (w).
// The softening keeps the pull of a close neighbour finite, and makes a body's pull on itself zero.
kernel void nbody(global const float4 *bodies, global float *accelerations, int count, float softeningSquared)
{
    const int index = get_global_id(0);
    if (index >= count)
        return;
    const float3 target = bodies[index].xyz;
    float3 sum = 0;
    for (int i = 0; i < count; ++i) {
        const float4 source = bodies[i];
        const float3 d = source.xyz - target;
        const float squared = d.x * d.x + d.y * d.y + d.z * d.z + softeningSquared;
        sum += d * (source.w / (squared * sqrt(squared)));
    }
    vstore3(sum, index, accelerations); // Three floats a body, with no gaps.
}
