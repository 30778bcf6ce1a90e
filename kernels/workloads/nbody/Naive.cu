// A thread for each body, which adds up the pulls of all bodies. A body is its position (x, y, z) and its mass (w).
// The softening keeps the pull of a close neighbour finite, and makes a body's pull on itself zero.
extern "C" __global__ void nbody(const float4 *bodies, float3 *accelerations, int count, float softeningSquared)
{
    const int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index >= count)
        return;
    const float4 target = bodies[index];
    float3 sum = {0, 0, 0};
    for (int i = 0; i < count; ++i) {
        const float4 source = bodies[i];
        const float dx = source.x - target.x;
        const float dy = source.y - target.y;
        const float dz = source.z - target.z;
        const float squared = dx * dx + dy * dy + dz * dz + softeningSquared;
        const float strength = source.w / (squared * sqrtf(squared));
        sum.x += dx * strength;
        sum.y += dy * strength;
        sum.z += dz * strength;
    }
    accelerations[index] = sum;
}
