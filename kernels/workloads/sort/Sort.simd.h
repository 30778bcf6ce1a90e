#pragma once

#include "kernels/backends/cpu/Isa.h"

#include <cstdint>

namespace kernels::sort {

/// A cache line for each bucket then takes 128 KB, which leaves room in any second-level cache.
constexpr int mostBucketBits = 11;

// A key's bucket is its highest `bucketBits` bits, of which there are at least 8.

/// Sets counts[bucket].
template <Isa>
void countBuckets(const std::uint32_t *keys, std::size_t count, int bucketBits, std::uint32_t *counts);

/// Writes each bucket's keys from output[starts[bucket]] on. The output is aligned to a cache line.
template <Isa>
void dealIntoBuckets(const std::uint32_t *keys, std::size_t count, int bucketBits, const std::uint32_t *starts,
                     std::uint32_t *output);

/// Sorts the keys of one bucket in place. `spare` has room for as many.
template <Isa>
void sortBucket(std::uint32_t *keys, std::size_t count, int bucketBits, std::uint32_t *spare);

} // namespace kernels::sort
