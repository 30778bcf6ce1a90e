#pragma once

#include "kernels/backends/cpu/Isa.h"
#include "kernels/workloads/fft/Fft.cuh"

namespace kernels::fft {

/// Row times column 4,096ths of a turn, clockwise.
struct TwiddleFactors
{
    float re[radix][columns];
    float im[radix][columns];
};

/// Does `count` transforms that follow each other in memory. The output is aligned to a cache line.
template <Isa>
void transformEach(const float *input, float *output, std::size_t count, const TwiddleFactors &factors);

} // namespace kernels::fft
