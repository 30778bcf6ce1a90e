// Every element is used `side` times. A version that keeps them close, in caches and registers, is limited by
// arithmetic alone.

#include "kernels/workloads/matmul/Matmul.h"

namespace kernels::matmul {
namespace {

std::size_t matrixBytes(const Problem &problem)
{
    return problem.size * problem.size * problem.realBytes();
}

std::vector<Array> arrays(const Problem &problem)
{
    const std::size_t bytes = matrixBytes(problem);
    return {{Role::Input, bytes}, {Role::Input, bytes}, {Role::Output, bytes}};
}

/// The tuned versions rearrange both inputs.
std::size_t scratchBytes(const Problem &problem)
{
    return 2 * matrixBytes(problem);
}

Work work(const Problem &problem)
{
    const auto side = static_cast<double>(problem.size);
    return {3 * static_cast<double>(matrixBytes(problem)), 2 * side * side * side};
}

void generate(const Problem &problem, Random &random, const HostBuffers &inputs)
{
    for (const HostBuffer &matrix : inputs)
        forReal(problem, [&](auto real) { random.fill<decltype(real)>(matrix); });
}

} // namespace

Workload workload()
{
    constexpr SizeCap naiveCap{1024, 4096};

    Workload matmul;
    matmul.name = "matmul";
    matmul.summary = "Multiply two square matrices";
    matmul.sizeUnit = "side";
    matmul.maxSize = 1 << 16;
    matmul.sizeWithGpu = {4096, 768};
    matmul.sizeWithoutGpu = {1000, 256}; // At 1024, a column falls into few cache sets and the naive versions crawl.
    matmul.precisions = {Precision::Fp32, Precision::Fp64};
    matmul.bound = Bound::Arithmetic;
    matmul.arrays = arrays;
    matmul.scratchBytes = scratchBytes;
    matmul.work = work;
    matmul.generate = generate;
    matmul.verify = verify;
    matmul.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},           {BackendKind::Cpu, "openblas", withOpenBlas},
        {BackendKind::Cpu, "naive", naiveOnCpu, naiveCap}, {BackendKind::Cuda, "tuned", tunedOnGrid},
        {BackendKind::Cuda, "cublas", withCublas},         {BackendKind::Cuda, "naive", naiveOnGrid, naiveCap},
        {BackendKind::OpenCl, "tuned", tunedOnGrid},       {BackendKind::OpenCl, "naive", naiveOnGrid, naiveCap},
    };
    return matmul;
}

} // namespace kernels::matmul
