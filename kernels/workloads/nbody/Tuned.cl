// The host defines TEAMS, TEAM_ITEMS, TARGETS_PER_ITEM and SLICE_SOURCES, which only a GPU uses.

// Beyond the last body are bodies without mass.
float4 bodyAt(global const float4 *bodies, int index, int count)
{
    return index < count ? bodies[index] : 0;
}

#if ON_PROCESSOR

typedef union {
    float16 all;
    float at[16];
} Lanes;

// A work-item keeps 16 targets in the lanes of its vectors, and runs through all sources, which stay in the cache.
kernel void tuned(global const float4 *restrict bodies, global float *restrict accelerations, int count,
                  float softeningSquared)
{
    const int first = get_global_id(0) * 16;
    Lanes x, y, z;
    for (int lane = 0; lane < 16; ++lane) {
        const float4 target = bodyAt(bodies, first + lane, count);
        x.at[lane] = target.x;
        y.at[lane] = target.y;
        z.at[lane] = target.z;
    }

    Lanes sumX = {0}, sumY = {0}, sumZ = {0};
    for (int i = 0; i < count; ++i) {
        const float4 source = bodies[i];
        const float16 dx = source.x - x.all;
        const float16 dy = source.y - y.all;
        const float16 dz = source.z - z.all;
        const float16 squared = softeningSquared + dx * dx + dy * dy + dz * dz;
        const float16 strength = source.w / (squared * sqrt(squared));
        sumX.all += dx * strength;
        sumY.all += dy * strength;
        sumZ.all += dz * strength;
    }

    for (int lane = 0; lane < 16 && first + lane < count; ++lane)
        vstore3((float3)(sumX.at[lane], sumY.at[lane], sumZ.at[lane]), first + lane, accelerations);
}

#else

#define GROUP_ITEMS (TEAMS * TEAM_ITEMS)
#define GROUP_TARGETS (TEAM_ITEMS * TARGETS_PER_ITEM)
#define TILE_SOURCES (TEAMS * SLICE_SOURCES)

// NVIDIA's native_rsqrt() looks after subnormal numbers even when told not to, with three more instructions.
float fastRsqrt(float x)
{
#ifdef __NV_CL_C_VERSION
    float root;
    asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(root) : "f"(x));
    return root;
#else
    return native_rsqrt(x);
#endif
}

float3 withPull(float3 sum, float3 target, float4 source, float softeningSquared)
{
    const float3 d = source.xyz - target;
    const float inverse = fastRsqrt(fma(d.z, d.z, fma(d.y, d.y, fma(d.x, d.x, softeningSquared))));
    return fma(d, (float3)(source.w * inverse * (inverse * inverse)), sum);
}

// Three loads, on purpose. On NVIDIA's cards, one of 16 bytes would put each coordinate into the same bank of registers
// as the source's, and every subtraction would then take two cycles to read its operands.
float3 positionOf(global const float4 *body)
{
    volatile global const float *coordinates = (global const float *)body;
    return (float3)(coordinates[0], coordinates[1], coordinates[2]);
}

// A work-group owns 128 targets, and its items form 8 teams (dimension 1) of 32. Every team holds all those targets in
// registers, four to an item, so one read of a source serves four pairs. Sources pass through local memory in tiles of
// 1024, of which each team takes an eighth; at the end the teams add up.
kernel __attribute__((reqd_work_group_size(TEAM_ITEMS, TEAMS, 1))) void
tuned(global const float4 *restrict bodies, global float *restrict accelerations, int count, float softeningSquared)
{
    local float4 tile[TILE_SOURCES];
    local float teamSums[TEAMS][3 * GROUP_TARGETS];
    const int member = get_local_id(0);
    const int team = get_local_id(1);
    const int item = team * TEAM_ITEMS + member;
    const int firstTarget = get_group_id(0) * GROUP_TARGETS;

    float3 targets[TARGETS_PER_ITEM];
    float3 sums[TARGETS_PER_ITEM];
#pragma unroll
    for (int t = 0; t < TARGETS_PER_ITEM; ++t) {
        targets[t] = positionOf(bodies + min(firstTarget + t * TEAM_ITEMS + member, count - 1));
        sums[t] = 0;
    }

    for (int firstSource = 0; firstSource < count; firstSource += TILE_SOURCES) {
#pragma unroll
        for (int i = 0; i < TILE_SOURCES; i += GROUP_ITEMS)
            tile[i + item] = bodyAt(bodies, firstSource + i + item, count);
        barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll 8
        for (int i = 0; i < SLICE_SOURCES; ++i) {
            const float4 source = tile[team * SLICE_SOURCES + i];
#pragma unroll
            for (int t = 0; t < TARGETS_PER_ITEM; ++t)
                sums[t] = withPull(sums[t], targets[t], source, softeningSquared);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }

#pragma unroll
    for (int t = 0; t < TARGETS_PER_ITEM; ++t)
        vstore3(sums[t], t * TEAM_ITEMS + member, teamSums[team]);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item < GROUP_TARGETS && firstTarget + item < count) {
        float3 total = 0;
        for (int i = 0; i < TEAMS; ++i)
            total += vload3(item, teamSums[i]);
        vstore3(total, firstTarget + item, accelerations);
    }
}

#endif
