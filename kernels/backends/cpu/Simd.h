#pragma once

// For .simd.cpp files only, each of which is compiled once for every instruction set.
//
// Of an inline function or template that several files use, the linker keeps one copy. Were that the AVX-512 one, older
// processors would crash in it. So these files call nothing inline from the standard library, and keep their helpers in
// an anonymous namespace or in this one, whose name differs from build to build.

#include "kernels/backends/cpu/Isa.h"

#include <cstddef>

namespace kernels {
inline namespace GPUDESK_ISA {

constexpr Isa thisIsa = Isa::GPUDESK_ISA;
constexpr std::size_t cacheLineBytes = 64;
constexpr std::size_t vectorBytes = vectorBytesOf(thisIsa);
constexpr std::size_t vectorRegisters = thisIsa == Isa::Avx512 ? 32 : 16;

template <typename T>
struct VectorOf
{
    using Type [[gnu::vector_size(vectorBytes)]] = T;

    /// Loads and stores go through this. g++ 9 cuts a memcpy into pieces of 16 bytes, some of which do not assemble.
    struct __attribute__((packed, may_alias)) Anywhere
    {
        Type vector;
    };
};

/// A register of Ts, with the usual arithmetic lane by lane.
template <typename T>
using Vector = typename VectorOf<T>::Type;

template <typename T>
constexpr std::size_t lanes = vectorBytes / sizeof(T);

template <typename T>
Vector<T> load(const T *source)
{
    return reinterpret_cast<const typename VectorOf<T>::Anywhere *>(source)->vector;
}

template <typename T>
void store(T *target, Vector<T> vector)
{
    reinterpret_cast<typename VectorOf<T>::Anywhere *>(target)->vector = vector;
}

constexpr std::size_t lesser(std::size_t a, std::size_t b)
{
    return a < b ? a : b;
}

} // namespace GPUDESK_ISA
} // namespace kernels
