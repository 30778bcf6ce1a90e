#pragma once

// What every version simulates: a call on the geometric mean of a share's price at 16 dates, an "Asian" option.
//
// Path p takes the normal numbers of its dates 4q to 4q + 3 from Philox 4x32-10 at the counter (p, q, 0, 0). The lowest
// 23 bits of each word make a fraction, and each pair (a, b) of those makes two normal numbers by the Box-Muller
// transform: √(-2 ln(1 - a)) times the cosine and the sine of 2π (b - ½). The answer is the sum of the payoffs for each
// batch.

namespace kernels::montecarlo {

constexpr int dates = 16;
constexpr int batchPaths = 1024;

/// On a GPU, a block takes a batch.
constexpr int blockThreads = 64;

static_assert(dates % 4 == 0 && batchPaths % blockThreads == 0);

/// The one input.
struct Simulation
{
    unsigned key[2];
    float spot;
    float strike;
    float drift;     ///< The mean change in the logarithm of the price from one date to the next.
    float deviation; ///< Its standard deviation.
};

// Of Philox, by Salmon, Moraes, Dror and Shaw (2011).
constexpr int philoxRounds = 10;
constexpr unsigned philoxMultiplier0 = 0xD2511F53;
constexpr unsigned philoxMultiplier1 = 0xCD9E8D57;
constexpr unsigned philoxKeyStep0 = 0x9E3779B9;
constexpr unsigned philoxKeyStep1 = 0xBB67AE85;

} // namespace kernels::montecarlo
