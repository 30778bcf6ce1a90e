#pragma once

namespace kernels::reduce {

/// On a GPU, a block reads a tile at a time, for which each thread has this many loads of four floats in flight.
constexpr int blockThreads = 256;
constexpr int loadsPerThread = 4;
constexpr int tileVectors = blockThreads * loadsPerThread;
constexpr int tileElements = 4 * tileVectors;

static_assert((blockThreads & (blockThreads - 1)) == 0, "The threads' sums are added up by halves.");

} // namespace kernels::reduce
