#pragma once

// Rounding errors in a sum of millions of floats are larger than any one term, and would hide one that was left out.
// But a float holds every whole number up to 2^24, so whole terms add up exactly, in any order, while the sums stay
// below that. With random signs, a sum grows only with the square root of the number of its terms.

#include "kernels/harness/Random.h"

#include <cmath>

namespace kernels::reduce {

/// Here largestTerm() is down to 32, which leaves the two factors of a product only five sizes each.
constexpr std::size_t mostTerms = std::size_t{1} << 32;

/// Of `count` terms this large, a sum has a standard deviation of 2^21. By Hoeffding's inequality, it gets eight times
/// as far with a chance of under 10^-13.
inline double largestTerm(std::size_t count)
{
    return 0x1p21 / std::sqrt(static_cast<double>(count));
}

/// Fills a buffer of floats with whole numbers of either sign, from 1 to `largest`. None is zero, so each one counts.
inline void fillWithWholeNumbers(const HostBuffer &buffer, Random &random, double largest)
{
    random.fillWith<float>(buffer, [choices = std::floor(largest)](Random &drawn) {
        const double number = drawn.real() * choices;
        return static_cast<int>(number + std::copysign(1.0, number));
    });
}

} // namespace kernels::reduce
