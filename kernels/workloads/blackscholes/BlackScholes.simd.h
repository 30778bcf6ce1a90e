#pragma once

#include "kernels/backends/cpu/Isa.h"

namespace kernels::blackscholes {

/// The market that all options share. Both are for a year.
constexpr float interestRate = 0.03F;
constexpr float volatility = 0.3F;

/// The workload's arrays, each aligned to a cache line.
struct Options
{
    const float *spots;
    const float *strikes;
    const float *years;
    float *calls;
    float *puts;
};

/// `first` starts a cache line.
template <Isa>
void priceRun(const Options &options, std::size_t first, std::size_t length);

} // namespace kernels::blackscholes
