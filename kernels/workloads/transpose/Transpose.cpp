// No arithmetic at all, but either the reads or the writes go across rows. Tiles turn both into whole cache lines.

#include "kernels/workloads/transpose/Transpose.cuh"
#include "kernels/backends/GridBackend.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/harness/Workload.h"
#include "kernels/workloads/transpose/Transpose.simd.h"

namespace kernels::transpose {
namespace {

std::vector<Array> arrays(const Problem &problem)
{
    const std::size_t bytes = problem.size * problem.size * sizeof(float);
    return {{Role::Input, bytes}, {Role::Output, bytes}};
}

Work work(const Problem &problem)
{
    return {2.0 * sizeof(float) * static_cast<double>(problem.size * problem.size), 0};
}

void generate(const Problem &, Random &random, const HostBuffers &inputs)
{
    random.fill<float>(inputs[0]);
}

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    constexpr std::size_t strip = 8; // Going down a few columns at a time spares most of the cache misses.
    const std::size_t side = problem.size;
    const float *input = inputs[0].as<float>();
    const float *output = outputs[0].as<float>();
    Verdict verdict;
    for (std::size_t first = 0; first < side; first += strip) {
        for (std::size_t column = 0; column < side; ++column) {
            for (std::size_t row = first; row < std::min(first + strip, side); ++row)
                verdict.compare(output[row * side + column], input[column * side + row], 1,
                                [=] { return cellName(row, column); });
        }
    }
    return verdict;
}

Launch naiveOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    return [&cpu, side = problem.size, input = buffers[0].as<float>(), output = buffers[1].as<float>()] {
        cpu.forEach(side, [=](std::size_t row) {
            for (std::size_t column = 0; column < side; ++column)
                output[column * side + row] = input[row * side + column];
        });
    };
}

Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    const auto kernel = forIsa(cpu.isa(), [](auto isa) { return &transposeRegion<isa>; });
    const std::size_t side = problem.size;
    const std::size_t across = divideUp(side, regionColumns);
    return [=, &cpu] {
        cpu.forEach(across * divideUp(side, regionRows), [&](std::size_t region) {
            kernel(buffers[0].as<float>(), buffers[1].as<float>(), side, region / across * regionRows,
                   region % across * regionColumns);
        });
    };
}

Launch bindKernel(GridBackend &backend, const std::string &kernel, Grid grid, std::size_t side, const Buffers &buffers)
{
    Program program = backend.program("workloads/transpose/Transpose");
    if (backend.device().backend == BackendKind::OpenCl)
        program.define("TILE", tileSide).define("BLOCK_ROWS", blockRows);
    return backend.bind(program, kernel, grid, {buffers[0], buffers[1], static_cast<int>(side)});
}

Launch naiveOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    return bindKernel(backend, "naive", Grid::covering({problem.size, problem.size}, {32, 8}), problem.size, buffers);
}

Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    if (backend.device().kind == DeviceKind::Cpu) {
        const std::size_t squares = divideUp(problem.size, squareSide);
        return bindKernel(backend, "tunedForProcessor", Grid::covering({squares, squares}, {2, 64}), problem.size,
                          buffers);
    }
    const std::size_t tiles = divideUp(problem.size, tileSide);
    return bindKernel(backend, "tuned", {{tiles, tiles}, {tileSide, blockRows}}, problem.size, buffers);
}

} // namespace

Workload workload()
{
    constexpr SizeCap naiveCap{16384, 32768};

    Workload transpose;
    transpose.name = "transpose";
    transpose.summary = "Swap the rows and columns of a square matrix";
    transpose.sizeUnit = "side";
    transpose.maxSize = 1 << 17;
    transpose.sizeWithGpu = {16384, 4096};
    transpose.sizeWithoutGpu = {8192, 1024};
    transpose.precisions = {Precision::Fp32};
    transpose.arrays = arrays;
    transpose.work = work;
    transpose.generate = generate;
    transpose.verify = verify;
    transpose.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},     {BackendKind::Cpu, "naive", naiveOnCpu, naiveCap},
        {BackendKind::Cuda, "tuned", tunedOnGrid},   {BackendKind::Cuda, "naive", naiveOnGrid, naiveCap},
        {BackendKind::OpenCl, "tuned", tunedOnGrid}, {BackendKind::OpenCl, "naive", naiveOnGrid, naiveCap},
    };
    return transpose;
}

} // namespace kernels::transpose
