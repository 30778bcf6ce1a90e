#pragma once

namespace kernels::scan {

/// In CUDA, a block scans one tile, of which each thread holds this many vectors of four floats in registers. Large
/// tiles mean few messages between blocks.
constexpr int blockThreads = 256;
constexpr int vectorsPerThread = 8;
constexpr int tileElements = 4 * vectorsPerThread * blockThreads;

/// While some blocks wait for the earlier ones, others must keep the memory busy. This limits their registers.
constexpr int blocksPerMultiprocessor = 4;

} // namespace kernels::scan
