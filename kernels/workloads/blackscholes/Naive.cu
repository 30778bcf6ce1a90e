// A thread for each option, which gets the price of a European call and of a put from the Black-Scholes formula.
extern "C" __global__ void blackscholes(const float *spots, const float *strikes, const float *years, float *calls,
                                        float *puts, unsigned long long count, float rate, float volatility)
{
    const unsigned long long i = 1ULL * blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= count)
        return;
    const float deviation = volatility * sqrtf(years[i]);
    const float strikeToday = strikes[i] * expf(-rate * years[i]);
    const float d1 = logf(spots[i] / strikeToday) / deviation + deviation / 2;
    const float d2 = d1 - deviation;
    calls[i] = spots[i] * normcdff(d1) - strikeToday * normcdff(d2);
    puts[i] = strikeToday * normcdff(-d2) - spots[i] * normcdff(-d1);
}
