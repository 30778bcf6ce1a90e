// Sorts a bucket, which is in the cache. AVX-512 can pack any choice of lanes together, and so split sixteen keys at a
// time by one bit. Processors without that instruction get a scalar radix sort.

#include "kernels/workloads/sort/Sort.simd.h"

#include "kernels/backends/cpu/Simd.h"

#ifdef __AVX512F__
#include <immintrin.h>
#endif

namespace kernels::sort {
namespace {

#ifdef __AVX512F__

using Keys = __m512i;
using Lanes = __mmask16;
constexpr std::size_t width = lanes<Key>;

/// The work of a sorting network grows faster than its keys, so longer runs are split first.
constexpr std::size_t mostVectors = 8;

Lanes firstLanes(std::size_t count)
{
    return (1U << lesser(count, width)) - 1;
}

/// Lane i gets the key of lane i ^ mask.
Keys swapLanes(Keys keys, std::size_t mask)
{
    const Keys numbers = _mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    return _mm512_maskz_permutexvar_epi32(firstLanes(width), numbers ^ _mm512_set1_epi32(mask), keys);
}

/// One step of the network that Bitonic.cu explains. It is inlined, and its arguments are constants there.
template <std::size_t vectors>
[[gnu::always_inline]] inline void orderPairs(Keys (&keys)[vectors], std::size_t run, std::size_t distance)
{
    constexpr Lanes all = 0xFFFF;
    const std::size_t mask = 2 * distance == run ? run - 1 : distance;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < vectors; ++i) {
        const std::size_t partner = i ^ mask / width;
        if (partner < i || partner >= vectors)
            continue;
        const Keys own = keys[i];
        const Keys others = mask % width == 0 ? keys[partner] : swapLanes(keys[partner], mask % width);
        keys[i] = _mm512_maskz_min_epu32(all, own, others);
        if (partner == i) {
            const Lanes secondOfPair = all - all / ((1U << distance) + 1); // Those whose number has this bit.
            keys[i] = _mm512_mask_max_epu32(keys[i], secondOfPair, own, others);
        } else { // Mirrored lanes need not be turned back: the later steps sort them either way.
            keys[partner] = _mm512_maskz_max_epu32(all, own, others);
        }
    }
}

/// Takes as few of its vectors as hold the keys, and fills up the last with the largest key.
template <std::size_t vectors>
void sortInRegisters(const Key *source, Key *target, std::size_t count)
{
    if constexpr (vectors > 1) {
        if (count <= (vectors - 1) * width)
            return sortInRegisters<vectors - 1>(source, target, count);
    }
    constexpr std::size_t last = vectors - 1;
    const Lanes lastLanes = firstLanes(count - last * width);
    Keys keys[vectors];
#pragma GCC unroll 8
    for (std::size_t i = 0; i != last; ++i)
        keys[i] = _mm512_loadu_si512(source + i * width);
    keys[last] = _mm512_mask_loadu_epi32(_mm512_set1_epi32(-1), lastLanes, source + last * width);

    constexpr int merges = keyBits - __builtin_clz(vectors * width - 1);
#pragma GCC unroll 8
    for (int merge = 1; merge <= merges; ++merge) {
#pragma GCC unroll 8
        for (int step = merge - 1; step >= 0; --step)
            orderPairs(keys, 1U << merge, 1U << step);
    }

#pragma GCC unroll 8
    for (std::size_t i = 0; i != last; ++i)
        _mm512_storeu_si512(target + i * width, keys[i]);
    _mm512_mask_storeu_epi32(target + last * width, lastLanes, keys[last]);
}

/// Packs in a register: the instruction that packs straight into memory is very slow on AMD's processors.
void storePacked(Key *target, Lanes chosen, Keys keys)
{
    _mm512_mask_storeu_epi32(target, (1U << __builtin_popcount(chosen)) - 1, _mm512_maskz_compress_epi32(chosen, keys));
}

/// Fills the target from its front with the keys that lack the bit, and from its back with the others. Returns how many
/// lack it.
std::size_t splitByBit(const Key *source, Key *target, std::size_t count, Key bit)
{
    Key *front = target;
    Key *back = target + count;
    const auto splitVector = [&](const Key *first, Lanes present) {
        const Keys keys = _mm512_maskz_loadu_epi32(present, first);
        const Lanes high = _mm512_test_epi32_mask(keys, _mm512_set1_epi32(bit));
        const Lanes low = present ^ high;
        storePacked(front, low, keys);
        front += __builtin_popcount(low);
        back -= __builtin_popcount(high);
        storePacked(back, high, keys);
    };
    const std::size_t whole = count - count % width;
    for (std::size_t i = 0; i < whole; i += width)
        splitVector(source + i, firstLanes(width));
    splitVector(source + whole, firstLanes(count - whole));
    return front - target;
}

/// Sorts keys that agree in all bits above `bit`. They go back and forth between `keys` and `other`, and end up in
/// `target`, which is one of the two.
void sortFromBit(Key bit, Key *keys, Key *other, Key *target, std::size_t count)
{
    if (count <= mostVectors * width) {
        sortInRegisters<mostVectors>(keys, target, count);
    } else if (bit == 0) {
        __builtin_memmove(target, keys, count * sizeof(Key));
    } else {
        const std::size_t low = splitByBit(keys, other, count, bit);
        sortFromBit(bit / 2, other, keys, target, low);
        sortFromBit(bit / 2, other + low, keys + low, target + low, count - low);
    }
}

void sortByLowBits(int bits, Key *keys, std::size_t count, Key *spare)
{
    sortFromBit(1U << (bits - 1), keys, spare, keys, count);
}

#else

template <std::size_t values>
void turnCountsIntoPlaces(Place (&counts)[values])
{
    Place place = 0;
    for (Place &count : counts) {
        place += count;
        count = place - count;
    }
}

/// A radix sort by the lowest `digits` digits, which are all counted in one reading.
template <int digits, int bitsPerDigit>
void sortByLowDigits(Key *keys, std::size_t count, Key *spare)
{
    constexpr Key values = 1 << bitsPerDigit;
    Place places[digits][values] = {};
    for (std::size_t i = 0; i < count; ++i) {
        const Key key = keys[i];
#pragma GCC unroll 3
        for (int digit = 0; digit < digits; ++digit)
            ++places[digit][(key >> digit * bitsPerDigit) % values];
    }

#pragma GCC unroll 3
    for (int digit = 0; digit < digits; ++digit) {
        const Key *source = digit % 2 == 0 ? keys : spare;
        Key *target = digit % 2 == 0 ? spare : keys;
        turnCountsIntoPlaces(places[digit]);
#pragma GCC unroll 4
        for (std::size_t i = 0; i < count; ++i) {
            const Key key = source[i];
            target[places[digit][(key >> digit * bitsPerDigit) % values]++] = key;
        }
    }
    if (digits % 2 == 1)
        __builtin_memcpy(keys, spare, count * sizeof(Key));
}

void sortByLowBits(int bits, Key *keys, std::size_t count, Key *spare)
{
    constexpr int wideDigitBits = 11; // The most whose counters stay in the first-level cache.
    if (bits <= 2 * wideDigitBits)
        sortByLowDigits<2, wideDigitBits>(keys, count, spare);
    else
        sortByLowDigits<3, 8>(keys, count, spare);
}

#endif

} // namespace

template <>
void sortBucket<thisIsa>(Key *keys, std::size_t count, int bucketBits, Key *spare)
{
    sortByLowBits(keyBits - bucketBits, keys, count, spare);
}

} // namespace kernels::sort
