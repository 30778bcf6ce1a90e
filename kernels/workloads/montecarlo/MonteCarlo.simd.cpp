// A path to a lane. All its random words are drawn first, and then turned into normal numbers: in each of these loops
// the passes are short and independent, so the processor overlaps them.

#include "kernels/workloads/montecarlo/MonteCarlo.simd.h"

#include "kernels/backends/cpu/SimdMath.h"

namespace kernels::montecarlo {
namespace {

using math::Bits;
using math::Floats;

/// Processors give the whole product of two words only in lanes of 64 bits. So Philox runs in those, once for the even
/// paths and once for the odd ones, with each word in the lower half of its lane and anything at all in the upper.
using Wide = Vector<std::uint64_t>;

struct Words
{
    Wide x, y, z, w;
};

struct RoundKey
{
    Wide first, second;
};

inline Wide wholeProduct(Wide words, unsigned multiplier)
{
    const Wide factor = Wide{} + multiplier;
#if defined(__AVX512F__)
    return Wide(_mm512_maskz_mul_epu32(0xFF, __m512i(words), __m512i(factor)));
#elif defined(__AVX2__)
    return Wide(_mm256_mul_epu32(__m256i(words), __m256i(factor)));
#elif defined(__x86_64__)
    return Wide(_mm_mul_epu32(__m128i(words), __m128i(factor)));
#else
    return (words & UINT32_MAX) * factor;
#endif
}

inline Words philoxRound(const Words &words, const RoundKey &key)
{
    const Wide product0 = wholeProduct(words.x, philoxMultiplier0);
    const Wide product1 = wholeProduct(words.z, philoxMultiplier1);
    return {(product1 >> 32) ^ (words.y ^ key.first), product1, (product0 >> 32) ^ (words.w ^ key.second), product0};
}

/// Puts the lowest 23 bits behind the point of 1.0, which is quicker than converting an integer.
inline Floats onePlusFraction(Wide even, Wide odd)
{
    const auto words = reinterpret_cast<Bits>((even & UINT32_MAX) | odd << 32);
    return math::withBits((words & 0x007FFFFF) | 0x3F800000);
}

/// Draws a number from 1 to 2 for each date.
inline void draw(Floats (&uniforms)[dates], Bits paths, const RoundKey (&keys)[philoxRounds])
{
    for (unsigned quartet = 0; quartet < dates / 4; ++quartet) {
        Words even{reinterpret_cast<Wide>(paths), Wide{} + quartet, Wide{}, Wide{}};
        Words odd{even.x >> 32, even.y, Wide{}, Wide{}};
#pragma GCC unroll 10
        for (const RoundKey &key : keys) {
            even = philoxRound(even, key);
            odd = philoxRound(odd, key);
        }
        uniforms[4 * quartet] = onePlusFraction(even.x, odd.x);
        uniforms[4 * quartet + 1] = onePlusFraction(even.y, odd.y);
        uniforms[4 * quartet + 2] = onePlusFraction(even.z, odd.z);
        uniforms[4 * quartet + 3] = onePlusFraction(even.w, odd.w);
    }
}

inline Floats payoffs(const Simulation &simulation, const Floats (&uniforms)[dates])
{
    Floats squaredRadii[dates / 2];
    for (int pair = 0; pair < dates / 2; ++pair)
        squaredRadii[pair] = -2 * math::log(2 - uniforms[2 * pair]);

    Floats logGrowth{};
    Floats sumOverDates{};
    for (int pair = 0; pair < dates / 2; ++pair) {
        const Floats reach = simulation.deviation * math::sqrt(squaredRadii[pair]);
        const math::Direction direction = math::directionAfter(uniforms[2 * pair + 1] - 1.5F);
        logGrowth += simulation.drift + reach * direction.cos;
        sumOverDates += logGrowth;
        logGrowth += simulation.drift + reach * direction.sin;
        sumOverDates += logGrowth;
    }
    return math::max(simulation.spot * math::exp(sumOverDates / float{dates}) - simulation.strike, Floats{});
}

} // namespace

template <>
float sumOfPayoffs<thisIsa>(const Simulation &simulation, unsigned first, unsigned end)
{
    RoundKey keys[philoxRounds];
    for (unsigned round = 0; round < philoxRounds; ++round) {
        keys[round] = {Wide{} + (simulation.key[0] + round * philoxKeyStep0),
                       Wide{} + (simulation.key[1] + round * philoxKeyStep1)};
    }
    Bits offsets{};
    for (unsigned lane = 0; lane < lanes<float>; ++lane)
        offsets[lane] = lane;

    Floats sums{};
    for (unsigned path = first; path < end; path += lanes<float>) {
        Floats uniforms[dates];
        draw(uniforms, path + offsets, keys);
        sums += path + offsets < end ? payoffs(simulation, uniforms) : Floats{};
    }

    float sum = 0;
    for (std::size_t lane = 0; lane < lanes<float>; ++lane)
        sum += sums[lane];
    return sum;
}

} // namespace kernels::montecarlo
