// Each work-group leaves the sum of its share in `sums`. OpenCL 1.2 does not let groups see each other's stores, so the
// host then runs tuned_sum once more, with one group, over those sums.
//
// The host defines GROUP_ITEMS, a power of two, and LOADS_PER_ITEM.

#if ON_PROCESSOR
typedef float16 Vector;
#else
typedef float4 Vector;
#endif

// A sum has no `y`. That is known when these are inlined, so the test costs nothing.
float term(global const float *x, global const float *y, bool isDot, ulong i)
{
    return isDot ? x[i] * y[i] : x[i];
}

Vector terms(global const float *x, global const float *y, bool isDot, ulong vector)
{
    const Vector left = ((global const Vector *)x)[vector];
    return isDot ? left * ((global const Vector *)y)[vector] : left;
}

#if !ON_PROCESSOR

// The groups take the array's tiles in turn, just as Tuned.cu explains.
float sumOfItem(global const float *x, global const float *y, bool isDot, ulong count)
{
    const ulong tileVectors = GROUP_ITEMS * LOADS_PER_ITEM;
    const ulong vectors = count / 4;
    ulong vector = get_group_id(0) * tileVectors + get_local_id(0);
    float4 sum = 0;
    for (; vector + (LOADS_PER_ITEM - 1) * GROUP_ITEMS < vectors; vector += get_num_groups(0) * tileVectors) {
#pragma unroll
        for (int load = 0; load < LOADS_PER_ITEM; ++load)
            sum += terms(x, y, isDot, vector + load * GROUP_ITEMS);
    }

    // The array may end within a tile, and within a vector.
    for (; vector < vectors; vector += GROUP_ITEMS)
        sum += terms(x, y, isDot, vector);
    if (get_global_id(0) < count % 4)
        sum.x += term(x, y, isDot, 4 * vectors + get_global_id(0));
    return (sum.x + sum.y) + (sum.z + sum.w);
}

#else

// A group is a single work-item, which reads one stretch of the array from end to end, a cache line at a time.
float sumOfItem(global const float *x, global const float *y, bool isDot, ulong count)
{
    const ulong vectors = count / 16;
    const ulong end = vectors * (get_group_id(0) + 1) / get_num_groups(0);
    float16 sum = 0;
    for (ulong vector = vectors * get_group_id(0) / get_num_groups(0); vector < end; ++vector)
        sum += terms(x, y, isDot, vector);

    float4 four = (sum.lo.lo + sum.lo.hi) + (sum.hi.lo + sum.hi.hi);
    if (get_group_id(0) == 0) {
        for (ulong i = 16 * vectors; i < count; ++i)
            four.x += term(x, y, isDot, i);
    }
    return (four.x + four.y) + (four.z + four.w);
}

#endif

void storeSumOfGroup(float value, global float *sums, local float *tree)
{
    const int item = get_local_id(0);
    tree[item] = value;
    for (int distance = GROUP_ITEMS / 2; distance > 0; distance /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < distance)
            tree[item] += tree[item + distance];
    }
    if (item == 0)
        sums[get_group_id(0)] = tree[0];
}

#define IN_GROUPS __attribute__((reqd_work_group_size(GROUP_ITEMS, 1, 1)))

kernel IN_GROUPS void tuned_sum(global const float *restrict x, global float *restrict sums, ulong count)
{
    local float tree[GROUP_ITEMS];
    storeSumOfGroup(sumOfItem(x, 0, false, count), sums, tree);
}

kernel IN_GROUPS void tuned_dot(global const float *restrict x, global const float *restrict y,
                                global float *restrict sums, ulong count)
{
    local float tree[GROUP_ITEMS];
    storeSumOfGroup(sumOfItem(x, y, true, count), sums, tree);
}
