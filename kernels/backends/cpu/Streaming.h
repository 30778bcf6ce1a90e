#pragma once

// Stores that bypass the caches. An ordinary store first reads the line that it is about to overwrite, which wastes a
// third of a copy's memory traffic.

#include "kernels/backends/cpu/Simd.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace kernels {
inline namespace GPUDESK_ISA {

/// The target is aligned to a vector. Fill a cache line before starting the next, and end with finishStreaming().
template <typename T>
void stream(T *target, Vector<T> vector)
{
#if defined(__AVX512F__)
    _mm512_stream_si512(reinterpret_cast<__m512i *>(target), reinterpret_cast<__m512i>(vector));
#elif defined(__AVX2__)
    _mm256_stream_si256(reinterpret_cast<__m256i *>(target), reinterpret_cast<__m256i>(vector));
#elif defined(__x86_64__)
    _mm_stream_si128(reinterpret_cast<__m128i *>(target), reinterpret_cast<__m128i>(vector));
#else
    store(target, vector);
#endif
}

/// Makes what this thread has streamed visible to the others.
inline void finishStreaming()
{
#ifdef __x86_64__
    _mm_sfence();
#endif
}

/// Writes `change` of each element, which is called with vectors and with single elements alike.
template <typename T, typename Change>
void streamEach(const T *source, T *target, std::size_t count, Change change)
{
    std::size_t i = 0;
    for (; i + lanes<T> <= count; i += lanes<T>)
        stream(target + i, change(load(source + i)));
    for (; i < count; ++i)
        target[i] = change(source[i]);
    finishStreaming();
}

} // namespace GPUDESK_ISA
} // namespace kernels
