#pragma once

namespace kernels::peak {

/// Every element goes this many times through x = x * factor + addend. Both are exact as floats. They take x from 1 to
/// about 30, still so far from settling that a step left out shows.
constexpr int steps = 4096;
constexpr float factor = 1 - 0x3p-14F;
constexpr float addend = 0x5p-9F;

/// The elements that a thread has in flight. Twelve hide the latency of two units, and fit in sixteen registers.
constexpr int chains = 12;
/// Steps between two tests of the loop's counter, which a GPU pays for with an issue slot.
constexpr int unroll = 32;
constexpr int blockThreads = 128;

static_assert(steps % unroll == 0);

} // namespace kernels::peak
