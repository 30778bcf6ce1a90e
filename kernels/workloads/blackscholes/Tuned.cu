// Each thread prices four neighbouring options, with three 16-byte loads and two 16-byte stores. The arithmetic has to
// hide behind them, so every function is one instruction of the special function units: seven for an option.

#include "kernels/backends/cuda/FastMath.cuh"

using namespace kernels;

/// An amount times the normal distribution up to d, given the amount times the density at d. This is formula 26.2.17 of
/// Abramowitz and Stegun, whose probabilities are right to 7.5e-8.
__device__ float timesNormal(float amount, float d, float timesDensity)
{
    const float k = fast::reciprocal(1 + 0.2316419F * fabsf(d));
    const float series =
        k * (0.31938153F + k * (-0.356563782F + k * (1.781477937F + k * (-1.821255978F + k * 1.330274429F))));
    return d > 0 ? amount - timesDensity * series : timesDensity * series;
}

struct Market
{
    __device__ void price(float spot, float strike, float years, float &call, float &put) const
    {
        const float variance = volatility * volatility * years;
        const float perDeviation = fast::rsqrt(variance);
        const float strikeToday = strike * fast::exp(-rate * years);
        const float d1 = (fast::log(spot * fast::reciprocal(strikeToday)) + 0.5F * variance) * perDeviation;
        const float d2 = d1 - variance * perDeviation;
        // The spot times the density at d1 equals today's strike times that at d2, which saves an exponential.
        const float timesDensity = spot * 0.39894228F * fast::exp(-0.5F * d1 * d1);
        call = timesNormal(spot, d1, timesDensity) - timesNormal(strikeToday, d2, timesDensity);
        put = call - spot + strikeToday;
    }

    float rate;
    float volatility;
};

extern "C" __global__ void tuned(const float *__restrict__ spots, const float *__restrict__ strikes,
                                 const float *__restrict__ years, float *__restrict__ calls, float *__restrict__ puts,
                                 unsigned long long count, float rate, float volatility)
{
    const Market market{rate, volatility};
    const unsigned long long first = 4 * (1ULL * blockIdx.x * blockDim.x + threadIdx.x);
    if (first + 4 > count) {
        for (unsigned long long i = first; i < count; ++i)
            market.price(spots[i], strikes[i], years[i], calls[i], puts[i]);
        return;
    }

    const float4 spot = *reinterpret_cast<const float4 *>(spots + first);
    const float4 strike = *reinterpret_cast<const float4 *>(strikes + first);
    const float4 time = *reinterpret_cast<const float4 *>(years + first);
    float4 call, put;
    market.price(spot.x, strike.x, time.x, call.x, put.x);
    market.price(spot.y, strike.y, time.y, call.y, put.y);
    market.price(spot.z, strike.z, time.z, call.z, put.z);
    market.price(spot.w, strike.w, time.w, call.w, put.w);
    *reinterpret_cast<float4 *>(calls + first) = call;
    *reinterpret_cast<float4 *>(puts + first) = put;
}
