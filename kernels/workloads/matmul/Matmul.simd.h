#pragma once

#include "kernels/backends/cpu/Isa.h"

namespace kernels::matmul {

/// The part of c that stays in registers: this many rows of two vectors, which leaves a few registers for a and b.
static constexpr std::size_t patchRowsOf(Isa isa)
{
    return isa == Isa::Avx512 ? 12 : 6;
}
constexpr std::size_t patchVectors = 2;

/// The sum over k is taken in slices of this depth, so that a panel of a stays in the first-level cache.
constexpr std::size_t sliceDepth = 256;

/// The matrices, and a and b once more in the order in which they are read. A panel is the part of a or b that one
/// patch needs from one slice, stored k by k and padded with zeros. A slice's panels follow each other.
template <typename Real>
struct Operands
{
    const Real *a;
    const Real *b;
    Real *c;
    Real *packedA;
    Real *packedB;
    std::size_t side;
};

/// Rows or columns. `first` is on the edge of a patch.
struct Span
{
    std::size_t first;
    std::size_t end;
};

template <Isa, typename Real>
struct CpuKernels
{
    static void packRows(const Operands<Real> &operands, Span rows);
    static void packColumns(const Operands<Real> &operands, Span columns);
    /// Computes this block of c from the packed operands.
    static void multiply(const Operands<Real> &operands, Span rows, Span columns);
};

} // namespace kernels::matmul
