#pragma once

namespace kernels::mandelbrot {

/// A pixel's count is the number of steps z ← z² + c, from z = 0, until |z| > 2; or this, if that takes longer.
constexpr int mostSteps = 512;

/// The tuned versions look at |z| only after this many steps. Longer leaps test less often, but have more to go back
/// over.
constexpr int leapSteps = 16;

static_assert(mostSteps % leapSteps == 0);

/// On a GPU. A warp then covers 8 x 4 pixels, which differ less than 32 in a row do.
constexpr int blockColumns = 8;
constexpr int blockRows = 16;

} // namespace kernels::mandelbrot
