#pragma once

namespace kernels {

/// The multiply-adds that a thread has in flight. Twelve hide the latency of two units, and fit in sixteen registers.
constexpr int peakChains = 12;
/// Multiply-adds of each chain between two tests of the loop's counter, which a GPU pays for with an issue slot.
constexpr int peakUnroll = 32;

} // namespace kernels
