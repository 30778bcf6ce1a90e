// Dealing keys to many places is work for scalar instructions. Vectors come in where they pay: the keys of a bucket are
// gathered into a whole cache line, which is streamed to memory.

#include "kernels/workloads/sort/Sort.simd.h"

#include "kernels/backends/cpu/Streaming.h"

namespace kernels::sort {
namespace {

using Key = std::uint32_t;
using Place = std::uint32_t;
constexpr int keyBits = 32;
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

template <std::size_t radix>
void turnCountsIntoPlaces(Place (&counts)[radix])
{
    Place place = 0;
    for (Place &count : counts) {
        place += count;
        count = place - count;
    }
}

/// A radix sort by the lowest `digits` digits, which are all counted in one reading.
template <int digits, int digitBits>
void sortByLowDigits(Key *keys, std::size_t count, Key *spare)
{
    constexpr Key radix = 1 << digitBits;
    Place places[digits][radix] = {};
    for (std::size_t i = 0; i < count; ++i) {
        const Key key = keys[i];
#pragma GCC unroll 3
        for (int digit = 0; digit < digits; ++digit)
            ++places[digit][(key >> digit * digitBits) % radix];
    }

#pragma GCC unroll 3
    for (int digit = 0; digit < digits; ++digit) {
        const Key *source = digit % 2 == 0 ? keys : spare;
        Key *target = digit % 2 == 0 ? spare : keys;
        turnCountsIntoPlaces(places[digit]);
#pragma GCC unroll 4
        for (std::size_t i = 0; i < count; ++i) {
            const Key key = source[i];
            target[places[digit][(key >> digit * digitBits) % radix]++] = key;
        }
    }
    if (digits % 2 == 1)
        __builtin_memcpy(keys, spare, count * sizeof(Key));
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

template <>
void sortBucket<thisIsa>(Key *keys, std::size_t count, int bucketBits, Key *spare)
{
    constexpr int wideDigitBits = 11; // The most whose counters stay in the first-level cache.
    if (bucketBits + 2 * wideDigitBits >= keyBits)
        sortByLowDigits<2, wideDigitBits>(keys, count, spare);
    else
        sortByLowDigits<3, 8>(keys, count, spare);
}

} // namespace kernels::sort
