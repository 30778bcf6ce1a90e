#pragma once

namespace kernels::scan {

/// In CUDA, a block scans one tile, of which each thread holds this many vectors of four floats in registers. Large
/// tiles mean few messages between blocks, and with few threads, most of the registers hold data.
constexpr int blockThreads = 128;
constexpr int vectorsPerThread = 24;
constexpr int tileElements = 4 * vectorsPerThread * blockThreads;

/// While some blocks wait for earlier ones, others must keep the memory busy. This leaves a thread 128 registers.
constexpr int blocksPerMultiprocessor = 4;

} // namespace kernels::scan
