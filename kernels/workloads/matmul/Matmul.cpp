// Every element is used `side` times. A version that keeps them close, in caches and registers, is limited by
// arithmetic alone.

#include "kernels/workloads/matmul/Matmul.h"

#include "kernels/backends/Translatable.h"

namespace kernels::matmul {
namespace {

std::size_t bytesOfRows(std::size_t rows, const Problem &problem)
{
    return rows * problem.columns() * problem.realBytes();
}

std::vector<Array> arrays(const Problem &problem)
{
    const std::size_t bytes = bytesOfRows(problem.rows(), problem);
    return {{Role::Input, bytes}, {Role::Input, bytesOfRows(problem.columns(), problem)}, {Role::Output, bytes}};
}

/// The tuned versions rearrange both inputs.
std::size_t scratchBytes(const Problem &problem)
{
    return bytesOfRows(problem.rows() + problem.columns(), problem);
}

Work work(const Problem &problem)
{
    const auto side = static_cast<double>(problem.columns());
    return {static_cast<double>(bytesOfRows(2 * problem.rows() + problem.columns(), problem)),
            2 * static_cast<double>(problem.rows()) * side * side};
}

void generate(const Problem &problem, Random &random, const HostBuffers &inputs)
{
    for (const HostBuffer &matrix : inputs)
        forReal(problem, [&](auto real) { random.fill<decltype(real)>(matrix); });
}

Starter naiveOnGrid()
{
    Starter starter{"workloads/matmul/Naive", "matmul", {32, 8}};
    starter.items = [](const Problem &problem) { return Extent{problem.size, problem.size}; };
    starter.arguments = [](const Problem &problem, const Buffers &buffers) -> std::vector<Argument> {
        return {buffers[0], buffers[1], buffers[2], static_cast<int>(problem.size)};
    };
    starter.hasTwoPrecisions = true;
    return starter;
}

} // namespace

Workload workload()
{
    constexpr SizeCap naiveCap{1024, 4096};

    Workload matmul;
    matmul.name = "matmul";
    matmul.summary = translatable("Multiply two square matrices");
    matmul.lesson =
        translatable("Every number is used as many times as the matrix is wide, so a version that keeps numbers close "
                     "is limited by arithmetic alone. The naive version fetches both factors for every product; the "
                     "tuned ones hold tiles in shared memory and registers, and run near the peak. The work grows with "
                     "the cube of the side and the data only with its square, so large products pay for their "
                     "transfers. Compare FP64: most consumer cards have a 32nd or less of their FP32 rate there.");
    matmul.sizeUnit = translatable("side");
    matmul.maxSize = 1 << 16;
    matmul.sizeWithGpu = {4096, 768};
    matmul.sizeWithoutGpu = {1000, 160}; // At 1024, a column falls into few cache sets and the naive versions crawl.
    matmul.sweepFactor = 2;
    matmul.awkwardSizes = {1,  13, 2,  5,  6,   7,   11,  12,  16,  17,  31, 32,
                           33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 521};
    matmul.precisions = {Precision::Fp32, Precision::Fp64};
    matmul.bound = Bound::Arithmetic;
    matmul.arrays = arrays;
    matmul.scratchBytes = scratchBytes;
    matmul.work = work;
    matmul.generate = generate;
    matmul.verify = verify;
    matmul.split = splitByRows;
    matmul.starter = naiveOnGrid();
    matmul.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},
        {BackendKind::Cpu, "openblas", withOpenBlas},
        {BackendKind::Cpu, "naive", naiveOnCpu, naiveCap},
        {BackendKind::Cuda, "tuned", tunedOnGrid},
        {BackendKind::Cuda, "cublas", withCublas},
        naiveOnGrid().naiveVersion(BackendKind::Cuda, naiveCap),
        {BackendKind::OpenCl, "tuned", tunedOnGrid},
        clblastVersion(),
        naiveOnGrid().naiveVersion(BackendKind::OpenCl, naiveCap),
    };
    return matmul;
}

} // namespace kernels::matmul
