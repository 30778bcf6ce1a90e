#pragma once

#include <cstddef>

namespace kernels::benchmark {

enum class CubAlgorithm { Sum, InclusiveScan, Histogram, RadixSort };

/// Queues it on the default stream. With no `scratch`, it only returns how many bytes of that it needs.
std::size_t runCub(CubAlgorithm algorithm, const void *input, void *output, int count, void *scratch,
                   std::size_t scratchBytes);

} // namespace kernels::benchmark
