// An option to a lane. The formula is one chain of some 200 cycles, longer than a processor looks ahead. So it is cut
// into stages, and each runs over a strip of several vectors, whose instructions then overlap.

#include "kernels/workloads/blackscholes/BlackScholes.simd.h"

#include "kernels/backends/cpu/SimdMath.h"
#include "kernels/backends/cpu/Streaming.h"

namespace kernels::blackscholes {
namespace {

using math::Floats;

constexpr std::size_t stripVectors = 8;
constexpr std::size_t stripOptions = stripVectors * lanes<float>;

/// Reads come in bursts, a strip at a time, so they are asked for this many options early to keep the memory busy.
constexpr std::size_t prefetchOptions = 512;

/// An amount times the normal distribution up to d, given the amount times the density at d. This is formula 26.2.17 of
/// Abramowitz and Stegun, whose probabilities are right to 7.5e-8.
inline Floats timesNormal(Floats amount, Floats d, Floats timesDensity)
{
    const Floats k = 1 / (1 + 0.2316419F * math::abs(d));
    const Floats series =
        k * math::polynomial(k, 0.31938153F, -0.356563782F, 1.781477937F, -1.821255978F, 1.330274429F);
    const Floats tail = timesDensity * series;
    return d > 0 ? amount - tail : tail;
}

inline Floats densityAt(Floats d)
{
    constexpr float lowestExponent = -60; // The density is nothing by then, and would soon be a slow subnormal number.
    return 0.39894228F * math::exp(math::max(-0.5F * d * d, math::splat(lowestExponent)));
}

void priceStrip(const Options &options, std::size_t first)
{
    const auto [spots, strikes, years, calls, puts] = options;
    Floats strikeToday[stripVectors], logRatio[stripVectors], d1[stripVectors], d2[stripVectors];
    Floats timesDensity[stripVectors];
    for (std::size_t v = 0, i = first; v < stripVectors; ++v, i += lanes<float>) {
        __builtin_prefetch(spots + i + prefetchOptions);
        logRatio[v] = math::log(load(spots + i) / load(strikes + i));
    }
    for (std::size_t v = 0, i = first; v < stripVectors; ++v, i += lanes<float>) {
        __builtin_prefetch(strikes + i + prefetchOptions);
        const Floats interest = interestRate * load(years + i);
        const Floats variance = volatility * volatility * load(years + i);
        const Floats perDeviation = math::rsqrt(variance);
        strikeToday[v] = load(strikes + i) * math::exp(-interest);
        d1[v] = (logRatio[v] + interest + 0.5F * variance) * perDeviation;
        d2[v] = d1[v] - variance * perDeviation;
    }
    // The spot times the density at d1 equals today's strike times that at d2, which saves an exponential.
    for (std::size_t v = 0, i = first; v < stripVectors; ++v, i += lanes<float>) {
        __builtin_prefetch(years + i + prefetchOptions);
        timesDensity[v] = load(spots + i) * densityAt(d1[v]);
    }
    for (std::size_t v = 0, i = first; v < stripVectors; ++v, i += lanes<float>) {
        const Floats spot = load(spots + i);
        const Floats call =
            timesNormal(spot, d1[v], timesDensity[v]) - timesNormal(strikeToday[v], d2[v], timesDensity[v]);
        stream(calls + i, call);
        stream(puts + i, call - spot + strikeToday[v]);
    }
}

/// Less than a strip is priced in a copy, which its last option fills up.
void priceRest(const Options &options, std::size_t first, std::size_t length)
{
    alignas(cacheLineBytes) float spots[stripOptions], strikes[stripOptions], years[stripOptions];
    alignas(cacheLineBytes) float calls[stripOptions], puts[stripOptions];
    for (std::size_t i = 0; i < stripOptions; ++i) {
        const std::size_t source = first + lesser(i, length - 1);
        spots[i] = options.spots[source];
        strikes[i] = options.strikes[source];
        years[i] = options.years[source];
    }
    priceStrip({spots, strikes, years, calls, puts}, 0);
    __builtin_memcpy(options.calls + first, calls, length * sizeof(float));
    __builtin_memcpy(options.puts + first, puts, length * sizeof(float));
}

} // namespace

template <>
void priceRun<thisIsa>(const Options &options, std::size_t first, std::size_t length)
{
    for (; length >= stripOptions; first += stripOptions, length -= stripOptions)
        priceStrip(options, first);
    if (length > 0)
        priceRest(options, first, length);
    finishStreaming();
}

} // namespace kernels::blackscholes
