#pragma once

#include "kernels/backends/cpu/Isa.h"

namespace kernels::transpose {

/// A processor turns squares around whose rows are one cache line each.
constexpr std::size_t squareSide = 16;

/// The part of the input that a thread takes at a time. Long rows let the processor fetch ahead, and all of it
/// fits in the second-level cache.
constexpr std::size_t regionRows = 32;
constexpr std::size_t regionColumns = 1024;

static_assert(regionRows % squareSide == 0 && regionColumns % squareSide == 0);

struct Matrices
{
    const float *input;
    float *output;
    std::size_t rows; ///< Of the input.
    std::size_t columns;
};

/// Moves the region that starts at this row and column of the input, as far as it lies inside the matrix. The
/// output is aligned to a cache line.
template <Isa>
void transposeRegion(const Matrices &matrices, std::size_t top, std::size_t left);

} // namespace kernels::transpose
