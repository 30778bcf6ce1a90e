#pragma once

namespace kernels::fft {

/// A transform has radix^3 points, and so takes three rounds of transforms of radix points.
constexpr int radix = 16;
constexpr int columns = radix * radix;
constexpr int points = radix * columns;

} // namespace kernels::fft
