#include "kernels/workloads/scan/Scan.simd.h"

#include "kernels/backends/cpu/Streaming.h"

#include <utility>

namespace kernels::scan {
namespace {

using Floats = Vector<float>;
constexpr std::size_t width = lanes<float>;

/// Moves every lane up by `distance`, and fills in zeros.
template <std::size_t distance, std::size_t... lane>
Floats shiftUp(Floats values, std::index_sequence<lane...>)
{
#ifdef __clang__
    return __builtin_shufflevector(Floats{}, values, (width + lane - distance)...);
#else
    return __builtin_shuffle(Floats{}, values, Vector<int>{(lane < distance ? lane : width + lane - distance)...});
#endif
}

/// Adds to each lane the one that is 1 lower, then 2, then 4, and so on.
template <std::size_t distance = 1>
Floats scanLanes(Floats values)
{
    if constexpr (distance < width)
        return scanLanes<2 * distance>(values + shiftUp<distance>(values, std::make_index_sequence<width>()));
    else
        return values;
}

} // namespace

template <>
void scanRun<thisIsa>(const float *input, float *output, std::size_t count, float before)
{
    // Only one addition for each vector has to wait for the vector before.
    std::size_t i = 0;
    for (; i + width <= count; i += width) {
        const Floats scanned = scanLanes(load(input + i));
        stream(output + i, before + scanned);
        before += scanned[width - 1];
    }
    for (; i < count; ++i) {
        before += input[i];
        output[i] = before;
    }
    finishStreaming();
}

} // namespace kernels::scan
