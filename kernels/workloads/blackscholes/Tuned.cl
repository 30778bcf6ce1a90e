// Each work-item prices one vector of neighbouring options: 16 bytes of each array on a GPU, a whole cache line on a
// processor. A GPU's native functions are single instructions of nearly full precision; a processor's may be coarse.

#if ON_PROCESSOR
typedef float16 Vector;
#define FAST(function) function
#else
typedef float4 Vector;
#define FAST(function) native_##function
#endif

typedef union {
    Vector all;
    float at[vec_step(Vector)];
} Lanes;

// An amount times the normal distribution up to d, given the amount times the density at d. This is formula 26.2.17 of
// Abramowitz and Stegun, whose probabilities are right to 7.5e-8.
Vector timesNormal(Vector amount, Vector d, Vector timesDensity)
{
    const Vector k = 1 / (1 + 0.2316419F * fabs(d));
    const Vector series =
        k * (0.31938153F + k * (-0.356563782F + k * (1.781477937F + k * (-1.821255978F + k * 1.330274429F))));
    return d > 0 ? amount - timesDensity * series : timesDensity * series;
}

// Where the array ends within the vector, its last element fills the rest.
Vector loadFrom(global const float *array, ulong first, ulong count)
{
    if (first + vec_step(Vector) <= count)
        return *(global const Vector *)(array + first);
    Lanes lanes;
    for (int i = 0; i < vec_step(Vector); ++i)
        lanes.at[i] = array[min(first + i, count - 1)];
    return lanes.all;
}

void storeFrom(global float *array, ulong first, ulong count, Vector vector)
{
    if (first + vec_step(Vector) <= count) {
        STREAM(vector, (global Vector *)(array + first));
        return;
    }
    const Lanes lanes = {vector};
    for (int i = 0; i < vec_step(Vector); ++i) {
        if (first + i < count)
            array[first + i] = lanes.at[i];
    }
}

kernel void tuned(global const float *restrict spots, global const float *restrict strikes,
                  global const float *restrict years, global float *restrict calls, global float *restrict puts,
                  ulong count, float rate, float volatility)
{
    const ulong first = get_global_id(0) * vec_step(Vector);
    if (first >= count)
        return;
    const Vector spot = loadFrom(spots, first, count);
    const Vector strike = loadFrom(strikes, first, count);
    const Vector time = loadFrom(years, first, count);

    const Vector variance = volatility * volatility * time;
    const Vector perDeviation = FAST(rsqrt)(variance);
    const Vector strikeToday = strike * FAST(exp)(-rate * time);
    const Vector d1 = (FAST(log)(spot / strikeToday) + 0.5F * variance) * perDeviation;
    const Vector d2 = d1 - variance * perDeviation;
    // The spot times the density at d1 equals today's strike times that at d2, which saves an exponential.
    const Vector timesDensity = spot * 0.39894228F * FAST(exp)(-0.5F * d1 * d1);
    const Vector call = timesNormal(spot, d1, timesDensity) - timesNormal(strikeToday, d2, timesDensity);
    storeFrom(calls, first, count, call);
    storeFrom(puts, first, count, call - spot + strikeToday);
}
