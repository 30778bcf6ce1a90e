#include "kernels/workloads/matmul/Matmul.h"
#include "kernels/workloads/matmul/Matmul.simd.h"

namespace kernels::matmul {
namespace {

template <typename Real>
Launch tripleLoop(CpuBackend &cpu, std::size_t side, const Buffers &buffers)
{
    return [&cpu, side, a = buffers[0].as<Real>(), b = buffers[1].as<Real>(), c = buffers[2].as<Real>()] {
        cpu.forEach(side, [=](std::size_t row) {
            for (std::size_t column = 0; column < side; ++column) {
                Real sum = 0;
                for (std::size_t k = 0; k < side; ++k)
                    sum += a[row * side + k] * b[k * side + column];
                c[row * side + column] = sum;
            }
        });
    };
}

/// The rows or columns of a matrix, cut into spans of equal length.
struct Cut
{
    std::size_t side;
    std::size_t length;

    std::size_t count() const { return divideUp(side, length); }
    Span operator[](std::size_t index) const { return {index * length, std::min(side, (index + 1) * length)}; }
};

template <Isa isa, typename Real>
Launch blocked(CpuBackend &cpu, std::size_t side, const Buffers &buffers)
{
    using Kernels = CpuKernels<isa, Real>;
    constexpr std::size_t patchRows = patchRowsOf(isa);
    constexpr std::size_t patchColumns = patchVectors * vectorBytesOf(isa) / sizeof(Real);
    // Sixteen panels of b take 256 KiB with AVX2 and 512 KiB with AVX-512: about half of a second-level cache.
    constexpr std::size_t panelsPerBlock = 16;
    // Tall blocks reuse those panels most, but the last block to finish should be a small part of a thread's work.
    constexpr std::size_t blocksPerThread = 12;

    const Cut columns{side, panelsPerBlock * patchColumns};
    const std::size_t blocksDown = divideUp(blocksPerThread * cpu.threads(), columns.count());
    const Cut rows{side, roundUp(divideUp(side, blocksDown), patchRows)};
    const Cut rowsToPack{side, 4 * patchRows};
    const Cut columnsToPack{side, 4 * patchColumns};

    const Buffer packedA = cpu.allocate(roundUp(side, patchRows) * side * sizeof(Real));
    const Buffer packedB = cpu.allocate(roundUp(side, patchColumns) * side * sizeof(Real));
    return [=, &cpu] {
        const Operands<Real> operands{buffers[0].as<Real>(), buffers[1].as<Real>(), buffers[2].as<Real>(),
                                      packedA.as<Real>(),    packedB.as<Real>(),    side};
        cpu.forEach(columnsToPack.count() + rowsToPack.count(), [&](std::size_t i) {
            if (i < columnsToPack.count())
                Kernels::packColumns(operands, columnsToPack[i]);
            else
                Kernels::packRows(operands, rowsToPack[i - columnsToPack.count()]);
        });
        cpu.forEach(rows.count() * columns.count(), [&](std::size_t block) {
            Kernels::multiply(operands, rows[block % rows.count()], columns[block / rows.count()]);
        });
    };
}

} // namespace

Launch naiveOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    return forReal(problem, [&](auto real) { return tripleLoop<decltype(real)>(cpu, problem.size, buffers); });
}

Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    const auto prepare =
        forIsa(cpu.isa(), [&](auto isa) { return problem.isDouble() ? &blocked<isa, double> : &blocked<isa, float>; });
    return prepare(cpu, problem.size, buffers);
}

} // namespace kernels::matmul
