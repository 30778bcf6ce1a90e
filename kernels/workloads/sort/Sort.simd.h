#pragma once

#include "kernels/backends/cpu/Isa.h"
#include "kernels/workloads/sort/Sort.cuh"

namespace kernels::sort {

using Place = unsigned; ///< In an array of keys.

/// A cache line for each bucket then takes 128 KB, which leaves room in any second-level cache.
constexpr int mostBucketBits = 11;

// A key's bucket is its highest `bucketBits` bits, of which there are at least 8.

/// Sets counts[bucket].
template <Isa>
void countBuckets(const Key *keys, std::size_t count, int bucketBits, Place *counts);

/// Writes each bucket's keys from output[starts[bucket]] on. The output is aligned to a cache line.
template <Isa>
void dealIntoBuckets(const Key *keys, std::size_t count, int bucketBits, const Place *starts, Key *output);

/// Sorts the keys of one bucket in place. `spare` has room for as many.
template <Isa>
void sortBucket(Key *keys, std::size_t count, int bucketBits, Key *spare);

} // namespace kernels::sort
