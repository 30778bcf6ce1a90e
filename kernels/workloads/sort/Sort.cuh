#pragma once

namespace kernels::sort {

using Key = unsigned;

/// On a grid, a radix sort makes one pass for each digit of a key, from the lowest to the highest.
constexpr int keyBits = 32;
constexpr int digitBits = 8;
constexpr int radix = 1 << digitBits;
constexpr int passes = keyBits / digitBits;

/// Onesweep keeps a count of keys in 30 bits.
constexpr unsigned mostKeys = 1'000'000'000;

namespace onesweep {

/// A block has a thread for each digit. A tile is so large that each digit's keys leave it in runs of about a cache
/// line.
constexpr int blockThreads = radix;
constexpr int keysPerThread = 32;
constexpr int tileKeys = blockThreads * keysPerThread;

} // namespace onesweep

namespace opencl {

/// A work-group has an item for each digit. An odd share puts the items' keys into different banks of local memory,
/// and this is the largest with which all fits into the 32 KB that OpenCL promises.
constexpr int keysPerItem = 19;
constexpr int tileKeys = radix * keysPerItem;

} // namespace opencl

namespace bitonic {

constexpr int blockThreads = 256;
constexpr int tileKeys = 4096;

static_assert((tileKeys & (tileKeys - 1)) == 0);

} // namespace bitonic

} // namespace kernels::sort
