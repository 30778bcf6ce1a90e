#pragma once

#include <cstddef>
#include <functional>

namespace kernels {

/// Items that take a few nanoseconds each are worth a thread from this many on.
constexpr std::size_t cheapItemsPerThread = 1 << 16;

/// For inputs and references, which would otherwise take longer than what is timed. Cuts `count` items into a stretch
/// for each processor, of at least `leastPerThread` items, and waits for all. `work` does not throw.
void inParallel(std::size_t count, const std::function<void(std::size_t first, std::size_t end)> &work,
                std::size_t leastPerThread = cheapItemsPerThread);

} // namespace kernels
