#pragma once

namespace kernels::transpose {

/// On a GPU, a block of tileSide x blockRows threads moves a tile of tileSide x tileSide elements.
constexpr int tileSide = 64;
constexpr int blockRows = 4;
constexpr int blockThreads = tileSide * blockRows;

static_assert(tileSide % blockRows == 0);

} // namespace kernels::transpose
