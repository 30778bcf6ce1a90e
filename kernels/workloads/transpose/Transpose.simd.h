#pragma once

#include "kernels/backends/cpu/Isa.h"

namespace kernels::transpose {

/// A processor turns squares around whose rows are one cache line each.
constexpr std::size_t squareSide = 16;

/// The part of the input that is turned around at a time. Two of them fit in the second-level cache, even where a side
/// that is a power of two crowds their rows into a few of its sets.
constexpr std::size_t regionRows = 32;
constexpr std::size_t regionColumns = 256;
/// A thread takes a band of regions side by side, so that it knows what to fetch ahead.
constexpr std::size_t bandColumns = 16 * regionColumns;

static_assert(regionRows % squareSide == 0 && regionColumns % squareSide == 0);

struct Matrices
{
    const float *input;
    float *output;
    std::size_t rows; ///< Of the input.
    std::size_t columns;
};

/// Moves the band that starts at this row and column of the input, as far as it lies inside the matrix. The
/// output is aligned to a cache line.
template <Isa>
void transposeBand(const Matrices &matrices, std::size_t top, std::size_t left);

} // namespace kernels::transpose
