#pragma once

// Elementary functions on vectors of floats, which the C library does not have everywhere. Each is right to within 2 ε,
// the roots 3 ε, over the range that it names. None looks after infinities, subnormals or NaN.

#include "kernels/backends/cpu/Simd.h"

#include <cstdint>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace kernels {
inline namespace GPUDESK_ISA {
namespace math {

using Floats = Vector<float>;
using Ints = Vector<std::int32_t>; ///< Also what a comparison gives: all ones where it holds.
using Bits = Vector<std::uint32_t>;

constexpr int fractionBits = 23;

inline Floats splat(float value)
{
    return value - Floats{};
}

inline Bits bitsOf(Floats x)
{
    return reinterpret_cast<Bits>(x);
}

inline Floats withBits(Bits bits)
{
    return reinterpret_cast<Floats>(bits);
}

inline Floats abs(Floats x)
{
    return withBits(bitsOf(x) & ~bitsOf(splat(-0.0F)));
}

inline Floats max(Floats a, Floats b)
{
    return a > b ? a : b;
}

/// Whether a comparison holds in any lane.
inline bool any(Ints holds)
{
#if defined(__AVX512F__)
    return _mm512_test_epi32_mask(reinterpret_cast<__m512i>(holds), reinterpret_cast<__m512i>(holds)) != 0;
#elif defined(__AVX2__)
    return _mm256_movemask_ps(reinterpret_cast<__m256>(holds)) != 0;
#elif defined(__x86_64__)
    return _mm_movemask_ps(reinterpret_cast<__m128>(holds)) != 0;
#else
    return (holds[0] | holds[1] | holds[2] | holds[3]) != 0;
#endif
}

/// first + second x + third x² + ...
template <typename... Rest>
Floats polynomial([[maybe_unused]] Floats x, float first, Rest... rest)
{
    if constexpr (sizeof...(rest) == 0)
        return splat(first);
    else
        return first + x * polynomial(x, rest...);
}

/// 1 / √x for x > 0: the processor's estimate of 12 or 14 bits, which one step of Newton's method doubles.
inline Floats rsqrt(Floats x)
{
#if defined(__AVX512F__)
    const Floats estimate = _mm512_maskz_rsqrt14_ps(0xFFFF, x); // Without a mask, g++ 12 warns of its own header.
#elif defined(__AVX2__)
    const Floats estimate = _mm256_rsqrt_ps(x);
#elif defined(__x86_64__)
    const Floats estimate = _mm_rsqrt_ps(x);
#else
    Floats estimate{};
    for (std::size_t lane = 0; lane < lanes<float>; ++lane)
        estimate[lane] = 1 / __builtin_sqrtf(x[lane]);
#endif
    return estimate + 0.5F * estimate * (1 - x * estimate * estimate);
}

/// For x ≥ 0.
inline Floats sqrt(Floats x)
{
    return x * rsqrt(max(x, splat(__FLT_MIN__)));
}

// The functions below bring their argument into a short interval, and use the minimax polynomial of that interval.

/// Adding this to a float of up to 2²² rounds it to an integer, which then stands in the lowest bits of the sum.
constexpr float rounder = 0x1.8p23F;

/// ln 2 in two parts, the first so short that its products with exponents are exact.
constexpr float ln2Head = 0x1.62e4p-1F;
constexpr float ln2Tail = 0x1.7f7d1cp-20F;

/// For x from -87 to 88, where the result is a normal float. It is 2ⁿ exp(r), with |r| ≤ ln 2 / 2.
inline Floats exp(Floats x)
{
    constexpr float log2OfE = 1.44269504F;
    const Floats rounded = x * log2OfE + rounder;
    const Floats n = rounded - rounder;
    const Floats r = x - n * ln2Head - n * ln2Tail;
    const Floats power = polynomial(r, 1, 1.0F, 0.4999923F, 0.16667114F, 0.041890115F, 0.008312525F);
    return withBits(bitsOf(power) + (bitsOf(rounded) << fractionBits));
}

/// For x > 0. It is n ln 2 + log(1 + f), with 1 + f from √½ to √2.
inline Floats log(Floats x)
{
    constexpr float rootOfHalf = 0.70710678F;
    const Ints exponent = reinterpret_cast<Ints>(bitsOf(x) - bitsOf(splat(rootOfHalf))) >> fractionBits;
    const Floats n = __builtin_convertvector(exponent, Floats);
    const Floats f = withBits(bitsOf(x) - (reinterpret_cast<Bits>(exponent) << fractionBits)) - 1;
    const Floats rest = polynomial(f, -0.4999999F, 0.3333395F, -0.25001755F, 0.19962072F, -0.16570508F, 0.14917974F,
                                   -0.14307518F, 0.087348364F);
    return n * (ln2Head + ln2Tail) + (f + f * f * rest);
}

struct Direction
{
    Floats cos;
    Floats sin;
};

/// The cosine and sine of 2π turns, for up to 2²¹ turns either way. The error is absolute.
inline Direction directionAfter(Floats turns)
{
    // Whole half turns only change the signs, and leave at most a quarter of a turn.
    const Floats rounded = 2 * turns + rounder;
    const Bits sign = bitsOf(rounded) << 31;
    const Floats r = turns - 0.5F * (rounded - rounder);
    const Floats cos = polynomial(r * r, 1, -19.739182F, 64.93522F, -85.254005F, 56.34065F);
    const Floats sin = r * polynomial(r * r, 6.283185F, -41.341656F, 81.601006F, -76.54978F, 39.536705F);
    return {withBits(bitsOf(cos) ^ sign), withBits(bitsOf(sin) ^ sign)};
}

} // namespace math
} // namespace GPUDESK_ISA
} // namespace kernels
