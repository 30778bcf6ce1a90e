#include "kernels/workloads/scale/Scale.simd.h"

#include "kernels/backends/cpu/Streaming.h"

namespace kernels::scale {

template <>
void doubleEach<thisIsa>(const int *input, int *output, std::size_t count)
{
    streamEach(input, output, count, [](auto values) { return 2 * values; });
}

} // namespace kernels::scale
