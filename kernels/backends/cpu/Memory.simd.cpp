#include "kernels/backends/cpu/Memory.simd.h"

#include "kernels/backends/cpu/Streaming.h"

namespace kernels {

template <>
void streamBytes<thisIsa>(const unsigned char *source, unsigned char *target, std::size_t count)
{
    streamEach(source, target, count, [](auto bytes) { return bytes; });
}

} // namespace kernels
