#include "kernels/workloads/stream/Stream.simd.h"

#include "kernels/backends/cpu/Streaming.h"

namespace kernels::streaming {

template <>
void triad<thisIsa>(const float *b, const float *c, float *a, std::size_t count, float factor)
{
    std::size_t i = 0;
    for (; i + lanes<float> <= count; i += lanes<float>)
        stream(a + i, load(b + i) + factor * load(c + i));
    for (; i < count; ++i)
        a[i] = b[i] + factor * c[i];
    finishStreaming();
}

} // namespace kernels::streaming
