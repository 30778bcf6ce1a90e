#pragma once

namespace kernels::histogram {

constexpr int binCount = 256;

/// On a GPU, a block keeps a copy of the bins in each bank of shared memory, which takes 32 KB.
constexpr int copies = 32;

/// So few such blocks fit a multiprocessor that CUDA's must be large to fill it.
constexpr int blockThreads = 1024;

/// A block reads a tile at a time, for which each thread has this many loads of 16 bytes in flight.
constexpr int loadsPerThread = 2;

static_assert(blockThreads >= binCount && blockThreads % copies == 0);

} // namespace kernels::histogram
