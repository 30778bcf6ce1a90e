#pragma once

namespace kernels::matmul {

/// How the tuned GPU kernels share out c. A block computes a tile of it, and each thread a patch of that tile in
/// registers. The sum over k is taken in slices, which the block stages in shared memory.
struct Tiling
{
    int rows;
    int columns;
    int depth; ///< Of a slice.
    int patchRows;
    int patchColumns;
    int blocksPerMultiprocessor; ///< That the registers must suffice for.
};

constexpr Tiling largeFloatTiling{128, 128, 16, 16, 8, 2};
constexpr Tiling largeDoubleTiling{128, 128, 8, 8, 8, 1};
/// In place of the one above, on a card with fast FP64 tensor cores.
constexpr Tiling tensorTiling{128, 128, 4, 8, 8, 1};
constexpr int tensorStages = 5; ///< As many as fit the 48 KiB of shared memory that a kernel gets without asking.
/// For matrices whose large tiles would leave multiprocessors idle.
constexpr Tiling smallTiling{64, 64, 16, 4, 4, 2};

/// A block of packSide x packRows threads rearranges a square of packSide x packSide elements.
constexpr int packSide = 32;
constexpr int packRows = 8;

} // namespace kernels::matmul
