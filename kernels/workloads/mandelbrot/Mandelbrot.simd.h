#pragma once

#include "kernels/backends/cpu/Isa.h"

namespace kernels::mandelbrot {

struct Image
{
    const float *reals;       ///< One for each column.
    const float *imaginaries; ///< One for each row.
    int *counts;
    std::size_t rows;
    std::size_t columns;
};

/// A step waits eight cycles for the one before, in which time a core can take the steps of three more vectors.
constexpr std::size_t bandRows = 4;

/// Draws the rows from `top` on, between two columns.
template <Isa>
void drawBand(const Image &image, std::size_t top, std::size_t left, std::size_t right);

} // namespace kernels::mandelbrot
