#pragma once

#include "kernels/backends/cpu/Isa.h"

namespace kernels::convolution {

/// The part of the output that a processor's thread takes at a time. Nine of its rows about fill the first-level cache,
/// and it is so high that the border adds only an eighth to what is read.
constexpr std::size_t regionRows = 64;
constexpr std::size_t regionColumns = 1024;

struct Filtering
{
    const float *image;
    const float *across;
    const float *down;
    float *output; ///< Aligned to a cache line.
    std::size_t rows;
    std::size_t columns;
};

/// Writes the region that starts at this row and column, as far as it lies inside the image.
template <Isa>
void filterRegion(const Filtering &job, std::size_t top, std::size_t left);

} // namespace kernels::convolution
