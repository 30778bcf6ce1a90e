#pragma once

namespace kernels::convolution {

/// The filter reaches this far to each side. The naive kernels, which include nothing, repeat the number.
constexpr int radius = 4;
constexpr int taps = 2 * radius + 1;

/// On a GPU, a block writes a tile, and has a thread for each column that it reads.
constexpr int blockThreads = 256;
constexpr int tileColumns = blockThreads - 2 * radius;
constexpr int tileRows = 16;

static_assert(radius % 2 == 0 && tileColumns % 4 == 0, "Rows are filtered in whole vectors of four pixels.");
static_assert(tileRows % 4 == 0, "A block filters four rows at a time.");

} // namespace kernels::convolution
