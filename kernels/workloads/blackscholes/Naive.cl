// The normal distribution up to d.
float normalUpTo(float d)
{
    return erfc(-d * M_SQRT1_2_F) / 2;
}

// A work-item for each option, which gets the price of a European call and of a put from the Black-Scholes formula.
kernel void blackscholes(global const float *spots, global const float *strikes, global const float *years,
                         global float *calls, global float *puts, ulong count, float rate, float volatility)
{
    const size_t i = get_global_id(0);
    if (i >= count)
        return;
    const float deviation = volatility * sqrt(years[i]);
    const float strikeToday = strikes[i] * exp(-rate * years[i]);
    const float d1 = log(spots[i] / strikeToday) / deviation + deviation / 2;
    const float d2 = d1 - deviation;
    calls[i] = spots[i] * normalUpTo(d1) - strikeToday * normalUpTo(d2);
    puts[i] = strikeToday * normalUpTo(-d2) - spots[i] * normalUpTo(-d1);
}
