// The bitonic sort, just as Bitonic.cu explains it. The host defines TILE.

// The places of one of the pairs of a step in the merge to runs of `run` keys.
uint2 placesOf(uint pair, uint run, uint distance)
{
    const uint first = 2 * pair - (pair & (distance - 1));
    return (uint2)(first, first ^ (2 * distance == run ? run - 1 : distance));
}

// One step whose pairs lie in different tiles, with a work-item for each pair.
kernel void stepAcrossTiles(global uint *keys, uint count, uint run, uint distance)
{
    const uint2 places = placesOf(get_global_id(0), run, distance);
    if (places.y < count) {
        const uint a = keys[places.x];
        const uint b = keys[places.y];
        keys[places.x] = min(a, b);
        keys[places.y] = max(a, b);
    }
}

// Of the merges to runs of firstRun up to lastRun keys, all the steps that stay within a tile. A work-group of any size
// keeps its tile in local memory meanwhile. Input and output may be the same.
kernel void stepsWithinTiles(global const uint *input, global uint *output, uint count, uint firstRun, uint lastRun)
{
    local uint tile[TILE];
    const uint start = get_group_id(0) * TILE;
    const uint item = get_local_id(0);
    const uint items = get_local_size(0);
    for (uint i = item; i < TILE; i += items)
        tile[i] = start + i < count ? input[start + i] : UINT_MAX;
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint run = firstRun; run <= lastRun; run *= 2) {
        for (uint distance = min(run, (uint)TILE) / 2; distance > 0; distance /= 2) {
            for (uint pair = item; pair < TILE / 2; pair += items) {
                const uint2 places = placesOf(pair, run, distance);
                const uint a = tile[places.x];
                const uint b = tile[places.y];
                tile[places.x] = min(a, b);
                tile[places.y] = max(a, b);
            }
            barrier(CLK_LOCAL_MEM_FENCE);
        }
    }

    for (uint i = item; i < TILE && start + i < count; i += items)
        output[start + i] = tile[i];
}
