// The layering of Goto and van de Geijn: a patch of c in registers, a panel of a in the first-level cache, and the
// panels of b for a block of columns in the second.

#include "kernels/workloads/matmul/Matmul.simd.h"

#include "kernels/backends/Rounding.h"
#include "kernels/backends/cpu/Simd.h"

namespace kernels::matmul {
namespace {

constexpr std::size_t patchRows = patchRowsOf(thisIsa);
template <typename Real>
constexpr std::size_t patchColumns = vectorBytes / sizeof(Real) * patchVectors;

static_assert((patchRows + 1) * patchVectors + 1 <= vectorRegisters);

struct Slice
{
    Slice(std::size_t start, std::size_t side) : first(start), depth(lesser(sliceDepth, side - start)), m_side(side) {}

    /// Where in a packed operand the panel lies that starts at this row or column.
    std::size_t panelOffset(std::size_t position, std::size_t panelWidth) const
    {
        return first * roundUp(m_side, panelWidth) + position * depth;
    }

    std::size_t first;
    std::size_t depth;

private:
    std::size_t m_side;
};

/// Multiplies two panels into a whole patch. The first slice overwrites the patch, and the others add to it.
template <typename Real>
void multiplyPanels(const Real *a, const Real *b, const Slice &slice, Real *patch, std::size_t stride)
{
    Vector<Real> sums[patchRows][patchVectors] = {};
#pragma GCC unroll 12
    for (std::size_t row = 0; row < patchRows; ++row) {
        __builtin_prefetch(patch + row * stride);
        __builtin_prefetch(patch + row * stride + patchColumns<Real> - 1);
    }

#pragma GCC unroll 4
    for (std::size_t k = 0; k < slice.depth; ++k, a += patchRows, b += patchColumns<Real>) {
        const Vector<Real> left = load(b);
        const Vector<Real> right = load(b + lanes<Real>);
#pragma GCC unroll 12
        for (std::size_t row = 0; row < patchRows; ++row) {
            sums[row][0] += a[row] * left;
            sums[row][1] += a[row] * right;
        }
    }

#pragma GCC unroll 24
    for (std::size_t i = 0; i < patchRows * patchVectors; ++i) {
        Real *target = patch + i / patchVectors * stride + i % patchVectors * lanes<Real>;
        const Vector<Real> sum = sums[i / patchVectors][i % patchVectors];
        store(target, slice.first == 0 ? sum : sum + load(target));
    }
}

/// Asks for a range of memory in equal parts, so that no request waits behind hundreds of others.
class Prefetcher
{
public:
    Prefetcher(const void *start, std::size_t bytes, std::size_t parts)
        : m_next(static_cast<const char *>(start)), m_lines(bytes / cacheLine / parts)
    {}

    void fetchPart()
    {
        for (std::size_t line = 0; line < m_lines; ++line, m_next += cacheLine)
            __builtin_prefetch(m_next, 0, 2); // Into the second-level cache.
    }

private:
    static constexpr std::size_t cacheLine = 64;

    const char *m_next;
    std::size_t m_lines;
};

template <typename Real>
void copyRectangle(const Real *source, std::size_t sourceStride, Real *target, std::size_t targetStride,
                   std::size_t rows, std::size_t columns)
{
    for (std::size_t row = 0; row < rows; ++row)
        __builtin_memcpy(target + row * targetStride, source + row * sourceStride, columns * sizeof(Real));
}

/// A patch that the edge of c cuts short is computed whole in a buffer.
template <typename Real>
void multiplyPanelsAtEdge(const Real *a, const Real *b, const Slice &slice, Real *patch, std::size_t stride,
                          std::size_t rows, std::size_t columns)
{
    Real whole[patchRows * patchColumns<Real>] = {};
    copyRectangle(patch, stride, whole, patchColumns<Real>, rows, columns);
    multiplyPanels(a, b, slice, whole, patchColumns<Real>);
    copyRectangle(whole, patchColumns<Real>, patch, stride, rows, columns);
}

} // namespace

template <Isa isa, typename Real>
void CpuKernels<isa, Real>::packRows(const Operands<Real> &operands, Span rows)
{
    const std::size_t side = operands.side;
    for (std::size_t top = rows.first; top < rows.end; top += patchRows) {
        for (Slice slice(0, side); slice.depth > 0; slice = Slice(slice.first + slice.depth, side)) {
            Real *panel = operands.packedA + slice.panelOffset(top, patchRows);
            for (std::size_t k = slice.first; k < slice.first + slice.depth; ++k) {
#pragma GCC unroll 12
                for (std::size_t i = 0; i < patchRows; ++i)
                    *panel++ = top + i < side ? operands.a[(top + i) * side + k] : 0;
            }
        }
    }
}

template <Isa isa, typename Real>
void CpuKernels<isa, Real>::packColumns(const Operands<Real> &operands, Span columns)
{
    constexpr std::size_t width = patchColumns<Real>;
    const std::size_t side = operands.side;
    for (std::size_t k = 0; k < side; ++k) {
        const Slice slice(k - k % sliceDepth, side);
        for (std::size_t left = columns.first; left < columns.end; left += width) {
            const Real *source = operands.b + k * side + left;
            Real *target = operands.packedB + slice.panelOffset(left, width) + (k - slice.first) * width;
            if (left + width <= side) {
                __builtin_memcpy(target, source, width * sizeof(Real));
            } else {
                for (std::size_t i = 0; i < width; ++i)
                    target[i] = left + i < side ? source[i] : 0;
            }
        }
    }
}

template <Isa isa, typename Real>
void CpuKernels<isa, Real>::multiply(const Operands<Real> &operands, Span rows, Span columns)
{
    constexpr std::size_t width = patchColumns<Real>;
    const std::size_t side = operands.side;
    for (Slice slice(0, side); slice.depth > 0; slice = Slice(slice.first + slice.depth, side)) {
        for (std::size_t top = rows.first; top < rows.end; top += patchRows) {
            const Real *a = operands.packedA + slice.panelOffset(top, patchRows);
            // A panel of a comes from main memory, so the next is fetched while this one is used.
            const std::size_t length = patchRows * slice.depth;
            Prefetcher nextPanel(a + length, top + patchRows < side ? length * sizeof(Real) : 0,
                                 divideUp(columns.end - columns.first, width));
            for (std::size_t left = columns.first; left < columns.end; left += width) {
                nextPanel.fetchPart();
                const Real *b = operands.packedB + slice.panelOffset(left, width);
                Real *patch = operands.c + top * side + left;
                if (top + patchRows <= side && left + width <= side)
                    multiplyPanels(a, b, slice, patch, side);
                else
                    multiplyPanelsAtEdge(a, b, slice, patch, side, lesser(patchRows, side - top),
                                         lesser(width, side - left));
            }
        }
    }
}

template struct CpuKernels<thisIsa, float>;
template struct CpuKernels<thisIsa, double>;

} // namespace kernels::matmul
