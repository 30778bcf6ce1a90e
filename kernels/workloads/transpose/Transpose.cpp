// No arithmetic at all, but either the reads or the writes go across rows. Tiles turn both into whole cache lines.

#include "kernels/workloads/transpose/Transpose.cuh"
#include "kernels/backends/GridBackend.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/backends/cuda/Cublas.h"
#include "kernels/harness/Workload.h"
#include "kernels/workloads/transpose/Transpose.simd.h"

namespace kernels::transpose {
namespace {

std::vector<Array> arrays(const Problem &problem)
{
    const std::size_t bytes = problem.rows() * problem.columns() * sizeof(float);
    return {{Role::Input, bytes}, {Role::Output, bytes}};
}

Work work(const Problem &problem)
{
    return {2.0 * sizeof(float) * static_cast<double>(problem.rows() * problem.columns()), 0};
}

void generate(const Problem &, Random &random, const HostBuffers &inputs)
{
    random.fill<float>(inputs[0]);
}

/// Goes through the output in strips of this many rows.
Verdict compareByStrips(const Problem &problem, const float *input, const float *output, std::size_t strip)
{
    const std::size_t height = problem.columns();
    const std::size_t width = problem.rows();
    const auto checkRows = [&](Verdict &verdict, std::size_t first, std::size_t end) {
        for (std::size_t top = first; top < end; top += strip) {
            for (std::size_t column = 0; column < width; ++column) {
                for (std::size_t row = top; row < std::min(top + strip, end); ++row)
                    verdict.compare(output[row * width + column], input[column * height + row], 1,
                                    [=] { return cellName(row, column); });
            }
        }
    };
    return checkInParallel(height, 0, checkRows, divideUp(cheapItemsPerThread, width));
}

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    // Eight rows at a time spare most of the cache misses, but only one at a time meets the first mistake first.
    const Verdict verdict = compareByStrips(problem, inputs[0].as<float>(), outputs[0].as<float>(), 8);
    return verdict.isRight() ? verdict : compareByStrips(problem, inputs[0].as<float>(), outputs[0].as<float>(), 1);
}

Matrices matricesOf(const Problem &problem, const Buffers &buffers)
{
    return {buffers[0].as<float>(), buffers[1].as<float>(), problem.rows(), problem.columns()};
}

Launch naiveOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    return [&cpu, m = matricesOf(problem, buffers)] {
        cpu.forEach(m.rows, [m](std::size_t row) {
            for (std::size_t column = 0; column < m.columns; ++column)
                m.output[column * m.rows + row] = m.input[row * m.columns + column];
        });
    };
}

Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    const auto kernel = forIsa(cpu.isa(), [](auto isa) { return &transposeBand<isa>; });
    const Matrices matrices = matricesOf(problem, buffers);
    const std::size_t across = divideUp(matrices.columns, bandColumns);
    return [=, &cpu] {
        cpu.forEach(across * divideUp(matrices.rows, regionRows), [&](std::size_t band) {
            kernel(matrices, band / across * regionRows, band % across * bandColumns);
        });
    };
}

std::vector<Argument> arguments(const Problem &problem, const Buffers &buffers)
{
    return {buffers[0], buffers[1], static_cast<int>(problem.rows()), static_cast<int>(problem.columns())};
}

Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    Program program = backend.program("workloads/transpose/Transpose");
    if (backend.device().backend == BackendKind::OpenCl)
        program.define("TILE", tileSide).define("BLOCK_ROWS", blockRows);
    const auto piecesOf = [&](std::size_t side) {
        return Extent{divideUp(problem.rows(), side), divideUp(problem.columns(), side)};
    };
    const Grid grid = backend.device().kind == DeviceKind::Cpu ? Grid::covering(piecesOf(squareSide), {2, 64})
                                                               : Grid{piecesOf(tileSide), {tileSide, blockRows}};
    return backend.bind(program, "tuned", grid, arguments(problem, buffers));
}

Launch withCublas(CudaBackend &cuda, const Problem &problem, const Buffers &buffers)
{
    return [cublas = Cublas(cuda), m = matricesOf(problem, buffers)] {
        cublas.transpose(m.input, m.output, static_cast<int>(m.rows), static_cast<int>(m.columns));
    };
}

} // namespace

Workload workload()
{
    constexpr SizeCap naiveCap{16384, 32768};
    const auto elements = [](const Problem &problem) { return Extent{problem.columns(), problem.rows()}; };
    const Starter starter{"workloads/transpose/Naive", "transpose", {32, 8}, elements, arguments};

    Workload transpose;
    transpose.name = "transpose";
    transpose.summary = translatable("Swap the rows and columns of a matrix");
    transpose.lesson = translatable(
        "The same bytes move as in a copy, but what is read along a row must be written down a column. Memory deals in "
        "whole cache lines, so the naive version uses a few bytes of each line that it writes and wastes the rest. The "
        "tuned versions turn a small tile around in fast memory, and come close to a copy. The order of accesses can "
        "matter tenfold with no arithmetic at all. Try an oblong shape, such as 256x4096.");
    transpose.sizeUnit = translatable("side");
    transpose.maxSize = 1 << 17;
    transpose.takesShape = true;
    transpose.sizeWithGpu = {16384, 4096};
    transpose.sizeWithoutGpu = {8192, 1024};
    transpose.sweepFactor = 2;
    transpose.awkwardSizes = {1,          13,         2,         15,        16,          17,        31,
                              33,         48,         63,        64,        65,          79,        81,
                              513,        528,        1023,      1024,      1031,        {1, 700},  {700, 1},
                              {64, 1025}, {1025, 64}, {79, 528}, {528, 79}, {256, 4096}, {49, 4097}};
    transpose.precisions = {Precision::Fp32};
    transpose.arrays = arrays;
    transpose.work = work;
    transpose.generate = generate;
    transpose.verify = verify;
    transpose.starter = starter;
    transpose.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},
        {BackendKind::Cpu, "naive", naiveOnCpu, naiveCap},
        {BackendKind::Cuda, "tuned", tunedOnGrid},
        {BackendKind::Cuda, "cublas", withCublas},
        starter.naiveVersion(BackendKind::Cuda, naiveCap),
        {BackendKind::OpenCl, "tuned", tunedOnGrid},
        starter.naiveVersion(BackendKind::OpenCl, naiveCap),
    };
    return transpose;
}

} // namespace kernels::transpose
