#pragma once

#include <cstddef>
#include <type_traits>

namespace kernels {

/// The instruction sets that vector code is built for, from the least to the most capable.
enum class Isa { Baseline, Avx2, Avx512 };

static constexpr std::size_t vectorBytesOf(Isa isa)
{
    return isa == Isa::Avx512 ? 64 : isa == Isa::Avx2 ? 32 : 16;
}

/// Calls `choose` with the instruction set as a compile-time constant, to pick one build of a .simd.cpp function:
///
///     const auto sum = forIsa(cpu.isa(), [](auto isa) { return &sumOf<isa>; });
template <typename Choose>
auto forIsa([[maybe_unused]] Isa isa, Choose choose)
{
#ifdef __x86_64__
    if (isa == Isa::Avx512)
        return choose(std::integral_constant<Isa, Isa::Avx512>());
    if (isa == Isa::Avx2)
        return choose(std::integral_constant<Isa, Isa::Avx2>());
#endif
    return choose(std::integral_constant<Isa, Isa::Baseline>());
}

} // namespace kernels
