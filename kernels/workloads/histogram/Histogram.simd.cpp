// Vectors cannot speed up the counting itself: a scatter is a store for each lane, and stores are the limit already.
// What can be avoided is waiting. A count that was just raised takes several cycles to read back, so neighbouring
// bytes go to different tables, which are added up in vectors at the end.

#include "kernels/workloads/histogram/Histogram.simd.h"

#include "kernels/backends/cpu/Simd.h"
#include "kernels/workloads/histogram/Tiling.cuh"

namespace kernels::histogram {

template <>
void countBytes<thisIsa>(const std::uint8_t *bytes, std::size_t count, std::uint32_t *bins)
{
    // A processor takes addresses that are 4 KB apart for the same at first. The padding avoids such pairs.
    constexpr std::size_t tableCount = 8;
    constexpr std::size_t padding = cacheLineBytes / sizeof(std::uint32_t);
    alignas(cacheLineBytes) std::uint32_t tables[tableCount][binCount + padding] = {};

    std::size_t i = 0;
    for (; i + tableCount <= count; i += tableCount) {
#pragma GCC unroll 4
        for (std::size_t table = 0; table < tableCount; table += 2) {
            std::uint16_t pair; // Halves the loads, and is cheap to take apart.
            __builtin_memcpy(&pair, bytes + i + table, sizeof(pair));
            ++tables[table][pair & 0xFF];
            ++tables[table + 1][pair >> 8];
        }
    }
    for (; i < count; ++i)
        ++tables[0][bytes[i]];

    for (std::size_t bin = 0; bin < binCount; bin += lanes<std::uint32_t>) {
        Vector<std::uint32_t> sum{};
        for (const auto &table : tables)
            sum += load(table + bin);
        store(bins + bin, sum);
    }
}

} // namespace kernels::histogram
