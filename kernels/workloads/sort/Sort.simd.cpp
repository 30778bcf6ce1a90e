// Dealing keys to many places is work for scalar instructions. Vectors come in where they pay: the keys of a bucket are
// gathered into a whole cache line, which is streamed to memory.

#include "kernels/workloads/sort/Sort.simd.h"

#include "kernels/backends/cpu/Streaming.h"

namespace kernels::sort {
namespace {

constexpr Place lineKeys = cacheLineBytes / sizeof(Key);
constexpr std::size_t mostBuckets = 1 << mostBucketBits;

/// Writes the line's keys up to the place `end`, leaving out those before `start`, which belong to somebody else.
void writePartOfLine(const Key *line, Place start, Place end, Key *output)
{
    for (Place place = end; place > start && place > (end - 1) / lineKeys * lineKeys; --place)
        output[place - 1] = line[(place - 1) % lineKeys];
}

void streamLine(const Key *line, Key *target)
{
#pragma GCC unroll 4
    for (std::size_t i = 0; i < lineKeys; i += lanes<Key>)
        stream(target + i, load(line + i));
}

} // namespace

template <>
void countBuckets<thisIsa>(const Key *keys, std::size_t count, int bucketBits, Place *counts)
{
    __builtin_memset(counts, 0, sizeof(Place) << bucketBits);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i)
        ++counts[keys[i] >> (keyBits - bucketBits)];
}

template <>
void dealIntoBuckets<thisIsa>(const Key *keys, std::size_t count, int bucketBits, const Place *starts, Key *output)
{
    alignas(cacheLineBytes) Key lines[mostBuckets][lineKeys];
    Place ends[mostBuckets];
    __builtin_memcpy(ends, starts, sizeof(Place) << bucketBits);

    for (std::size_t i = 0; i < count; ++i) {
        const Key key = keys[i];
        const Key bucket = key >> (keyBits - bucketBits);
        const Place end = ++ends[bucket];
        lines[bucket][(end - 1) % lineKeys] = key;
        if (__builtin_expect(end % lineKeys != 0, true))
            continue;
        if (end - starts[bucket] >= lineKeys)
            streamLine(lines[bucket], output + end - lineKeys);
        else
            writePartOfLine(lines[bucket], starts[bucket], end, output);
    }

    for (int bucket = 0; bucket < 1 << bucketBits; ++bucket) {
        if (ends[bucket] % lineKeys != 0)
            writePartOfLine(lines[bucket], starts[bucket], ends[bucket], output);
    }
    finishStreaming();
}

} // namespace kernels::sort
