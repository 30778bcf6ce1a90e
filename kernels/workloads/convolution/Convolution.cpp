// A filter of 9 x 9 weights that are the products of a row and a column. Two passes of 9 then do the work of 81.

#include "kernels/backends/Translatable.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/harness/Workload.h"
#include "kernels/workloads/convolution/Convolution.simd.h"
#include "kernels/workloads/convolution/Tiling.cuh"

#include <algorithm>
#include <numeric>

namespace kernels::convolution {
namespace {

std::vector<Array> arrays(const Problem &problem)
{
    const std::size_t imageBytes = problem.rows() * problem.columns() * sizeof(float);
    constexpr Array weights{Role::Input, taps * sizeof(float)};
    return {{Role::Input, imageBytes}, weights, weights, {Role::Output, imageBytes}};
}

Work work(const Problem &problem)
{
    constexpr int operationsPerPass = 2 * taps - 1;
    const auto pixels = static_cast<double>(problem.rows() * problem.columns());
    return {2 * sizeof(float) * pixels, 2 * operationsPerPass * pixels};
}

/// A blur, but a lopsided one: with a Gaussian, a filter that was mirrored or turned would go unnoticed.
void generateWeights(Random &random, const HostBuffer &buffer)
{
    random.fillWith<float>(buffer, [](Random &drawn) { return drawn.between(1, 3); });
    auto *weights = buffer.as<float>();
    const float sum = std::accumulate(weights, weights + taps, 0.0F);
    std::for_each(weights, weights + taps, [sum](float &weight) { weight /= sum; });
}

void generate(const Problem &, Random &random, const HostBuffers &inputs)
{
    random.fillWith<float>(inputs[0], [](Random &drawn) { return drawn.between(0.25, 1); });
    generateWeights(random, inputs[1]);
    generateWeights(random, inputs[2]);
}

std::size_t nearestInside(std::size_t centre, std::size_t tap, std::size_t count)
{
    return std::clamp<std::size_t>(centre + tap, radius, count - 1 + radius) - radius;
}

void checkRow(Verdict &verdict, const Problem &problem, const HostBuffers &inputs, const float *output, std::size_t row)
{
    const std::size_t columns = problem.columns();
    std::vector<double> halfway(columns);
    for (std::size_t tap = 0; tap < taps; ++tap) {
        const float *source = inputs[0].as<float>() + nearestInside(row, tap, problem.rows()) * columns;
        const double weight = inputs[2].as<float>()[tap];
        for (std::size_t column = 0; column < columns; ++column)
            halfway[column] += weight * source[column];
    }

    const float *across = inputs[1].as<float>();
    for (std::size_t column = 0; column < columns; ++column) {
        double expected = 0;
        for (std::size_t tap = 0; tap < taps; ++tap)
            expected += across[tap] * halfway[nearestInside(column, tap, columns)];
        verdict.compare(output[row * columns + column], expected, 1, [=] { return cellName(row, column); });
    }
}

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    // The terms are positive and add up to under 1. At worst, in the naive order, one is rounded in 2 products and 80
    // sums, each time by half an epsilon. That is 5e-6 in all, and the least of the 81 terms is 0.25 / 25², or 4e-4.
    constexpr double tolerance = (taps * taps + 1) * 0.5 * std::numeric_limits<float>::epsilon();
    const auto checkRows = [&](Verdict &verdict, std::size_t first, std::size_t end) {
        for (std::size_t row = first; row < end; ++row)
            checkRow(verdict, problem, inputs, outputs[0].as<float>(), row);
    };
    return checkInParallel(problem.rows(), tolerance, checkRows,
                           divideUp(cheapItemsPerThread, taps * problem.columns()));
}

Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    const auto kernel = forIsa(cpu.isa(), [](auto isa) { return &filterRegion<isa>; });
    const Filtering job{buffers[0].as<float>(), buffers[1].as<float>(), buffers[2].as<float>(),
                        buffers[3].as<float>(), problem.rows(),         problem.columns()};
    const std::size_t across = divideUp(job.columns, regionColumns);
    return [=, &cpu] {
        cpu.forEach(across * divideUp(job.rows, regionRows), [&](std::size_t region) {
            kernel(job, region / across * regionRows, region % across * regionColumns);
        });
    };
}

std::vector<Argument> arguments(const Problem &problem, const Buffers &buffers)
{
    std::vector<Argument> all(buffers.begin(), buffers.end());
    all.insert(all.end(), {static_cast<int>(problem.rows()), static_cast<int>(problem.columns())});
    return all;
}

Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    const bool isProcessor = backend.device().kind == DeviceKind::Cpu;
    const Extent tile = isProcessor ? Extent{regionColumns, regionRows} : Extent{tileColumns, tileRows};
    const Grid grid{{divideUp(problem.columns(), tile.x), divideUp(problem.rows(), tile.y)},
                    isProcessor ? Extent{1} : Extent{blockThreads}};
    Program program = backend.program("workloads/convolution/Tuned");
    if (backend.device().backend == BackendKind::OpenCl)
        program.define("RADIUS", radius).define("TILE_COLUMNS", tile.x).define("TILE_ROWS", tile.y);
    return backend.bind(program, "tuned", grid, arguments(problem, buffers));
}

Starter starter()
{
    Starter naive;
    naive.stem = "workloads/convolution/Naive";
    naive.kernel = "convolution";
    naive.threads = {32, 8};
    naive.items = [](const Problem &problem) { return Extent{problem.columns(), problem.rows()}; };
    naive.arguments = arguments;
    return naive;
}

} // namespace

Workload workload()
{
    constexpr SizeCap naiveCap{4096, 32768};

    Workload convolution;
    convolution.name = "convolution";
    convolution.summary = translatable("Blur an image with a separable filter of 9 by 9 pixels");
    convolution.lesson =
        translatable("Each pixel of the result is a weighted sum of the 81 around it, and neighbours need nearly the "
                     "same ones. The naive kernel fetches all 81 for every pixel. Caches spare it most trips to "
                     "memory, but not the instructions. The tuned versions use the fact that the filter is "
                     "separable: a pass down and a pass across, of 9 weights each, give the same result. They do "
                     "both on one tile at a time, so that the image between the passes stays on the chip. That "
                     "leaves one read and one write for each pixel, and a blur nearly as fast as a copy.");
    convolution.sizeUnit = translatable("side");
    convolution.maxSize = 1 << 17;
    convolution.takesShape = true;
    convolution.sizeWithGpu = {16384, 4096};
    convolution.sizeWithoutGpu = {8192, 192};
    convolution.sweepFactor = 2;
    convolution.awkwardSizes = {1,         13,        2,          4,          5,
                                {1, 300},  {300, 1},  {15, 247},  {16, 248},  {17, 249},
                                {33, 252}, {63, 500}, {64, 1023}, {65, 1025}, {131, 2064}};
    convolution.precisions = {Precision::Fp32};
    convolution.arrays = arrays;
    convolution.work = work;
    convolution.generate = generate;
    convolution.verify = verify;
    convolution.starter = starter();
    convolution.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},
        {BackendKind::Cuda, "tuned", tunedOnGrid},
        convolution.starter->naiveVersion(BackendKind::Cuda, naiveCap),
        {BackendKind::OpenCl, "tuned", tunedOnGrid},
        convolution.starter->naiveVersion(BackendKind::OpenCl, naiveCap),
    };
    return convolution;
}

} // namespace kernels::convolution
