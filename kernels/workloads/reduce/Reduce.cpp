// Many numbers in, one out. Memory sets the speed, provided that the threads seldom meet to combine their sums.

#include "kernels/backends/Translatable.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/harness/Workload.h"
#include "kernels/workloads/reduce/Reduce.simd.h"
#include "kernels/workloads/reduce/Tiling.cuh"
#include "kernels/workloads/reduce/WholeTerms.h"

#include <algorithm>
#include <numeric>

namespace kernels::reduce {
namespace {

bool isDot(const Problem &problem)
{
    return problem.operation == "dot";
}

std::size_t inputCount(const Problem &problem)
{
    return isDot(problem) ? 2 : 1;
}

std::vector<Array> arrays(const Problem &problem)
{
    std::vector<Array> all(inputCount(problem), {Role::Input, problem.size * sizeof(float)});
    all.push_back({Role::Output, sizeof(float)});
    return all;
}

/// A sum for each block, of which there are no more than tiles, and their count.
std::size_t scratchBytes(const Problem &problem)
{
    return divideUp(problem.size, tileElements) * sizeof(float) + sizeof(unsigned);
}

Work work(const Problem &problem)
{
    const auto numbers = static_cast<double>(inputCount(problem) * problem.size);
    return {sizeof(float) * numbers, numbers};
}

void generate(const Problem &problem, Random &random, const HostBuffers &inputs)
{
    const double largest = largestTerm(problem.size);
    for (const HostBuffer &input : inputs)
        fillWithWholeNumbers(input, random, isDot(problem) ? std::sqrt(largest) : largest);
}

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    const float *x = inputs[0].as<float>();
    const float *y = isDot(problem) ? inputs[1].as<float>() : nullptr;
    std::atomic<std::int64_t> expected = 0;
    inParallel(problem.size, [&](std::size_t first, std::size_t end) {
        std::int64_t sum = 0;
        for (std::size_t i = first; i < end; ++i)
            sum += static_cast<std::int64_t>(x[i]) * (y ? static_cast<std::int64_t>(y[i]) : 1);
        expected += sum;
    });

    Verdict verdict;
    verdict.compare(*outputs[0].as<float>(), static_cast<double>(expected), 1, [] { return "The total"; });
    return verdict;
}

using Sum = float (*)(const float *x, std::size_t count);
using Dot = float (*)(const float *x, const float *y, std::size_t count);

Launch onAllThreads(CpuBackend &cpu, const Problem &problem, const Buffers &buffers, Sum sum, Dot dot)
{
    const float *x = buffers[0].as<float>();
    const float *y = isDot(problem) ? buffers[1].as<float>() : nullptr;
    return [=, &cpu] {
        std::mutex mutex;
        float total = 0;
        cpu.forEachRun(problem.size, [&](std::size_t first, std::size_t length) {
            const float part = y ? dot(x + first, y + first, length) : sum(x + first, length);
            const std::lock_guard lock(mutex);
            total += part;
        });
        *buffers.back().as<float>() = total;
    };
}

/// The order of additions matters to floats, so the compiler may not vectorise these: each waits for the one before.
Launch naiveOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    const Sum sum = [](const float *x, std::size_t count) { return std::accumulate(x, x + count, 0.0F); };
    const Dot dot = [](const float *x, const float *y, std::size_t count) {
        return std::inner_product(x, x + count, y, 0.0F);
    };
    return onAllThreads(cpu, problem, buffers, sum, dot);
}

Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    const Sum sum = forIsa(cpu.isa(), [](auto isa) { return &sumOf<isa>; });
    const Dot dot = forIsa(cpu.isa(), [](auto isa) { return &dotOf<isa>; });
    return onAllThreads(cpu, problem, buffers, sum, dot);
}

/// The arrays, then their length.
std::vector<Argument> arguments(const Problem &problem, const Buffers &buffers)
{
    std::vector<Argument> all(buffers.begin(), buffers.end());
    all.emplace_back(std::uint64_t{problem.size});
    return all;
}

std::size_t blockCount(const Device &device, const Problem &problem)
{
    // Several times as many as run at once, so that the units which get less of the memory's time take fewer.
    constexpr std::size_t blocksPerUnit = 32;
    return std::min(divideUp(problem.size, tileElements), blocksPerUnit * device.computeUnits);
}

Launch tunedOnCuda(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    const std::size_t blocks = blockCount(backend.device(), problem);
    const Buffer finished = backend.allocate(sizeof(unsigned));
    backend.fill(finished, 0);
    std::vector<Argument> all = arguments(problem, buffers);
    all.insert(all.end(), {backend.allocate(blocks * sizeof(float)), finished});
    return backend.bind(backend.program("workloads/reduce/Tuned"), "tuned_" + problem.operation,
                        {{blocks}, {blockThreads}}, all);
}

Launch tunedOnOpenCl(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    const std::size_t groups = blockCount(backend.device(), problem);
    const std::size_t items = backend.device().kind == DeviceKind::Cpu ? 1 : blockThreads;
    Program program = backend.program("workloads/reduce/Tuned");
    program.define("GROUP_ITEMS", items).define("LOADS_PER_ITEM", loadsPerThread);

    Buffers toSums = buffers;
    toSums.back() = backend.allocate(groups * sizeof(float));
    return inTurn({
        backend.bind(program, "tuned_" + problem.operation, {{groups}, {items}}, arguments(problem, toSums)),
        backend.bind(program, "tuned_sum", {{1}, {items}}, {toSums.back(), buffers.back(), std::uint64_t{groups}}),
    });
}

Starter starter()
{
    Starter naive;
    naive.stem = "workloads/reduce/Naive";
    naive.kernel = "reduce";
    naive.threads = {256};
    naive.items = [](const Problem &problem) { return Extent{problem.size}; };
    naive.arguments = arguments;
    naive.addsToOutput = true;
    return naive;
}

} // namespace

Workload workload()
{
    constexpr SizeCap naiveCap{1 << 28, 1 << 30};

    Workload reduce;
    reduce.name = "reduce";
    reduce.summary = translatable("Add up an array, or the products of two");
    reduce.lesson =
        translatable("A sum reads each number once and does one addition with it, so at best it runs as fast as memory "
                     "can be read. The difficulty is that thousands of threads must agree on one answer. The naive "
                     "kernel gives each thread a single number, and then spends its time on barriers and on queueing "
                     "for the total. The tuned one lets each thread add up hundreds of numbers alone before any of "
                     "them meet. Look at the time with transfers too: most processors have finished the sum before the "
                     "array has even reached the card.");
    reduce.sizeUnit = translatable("elements");
    reduce.maxSize = mostTerms;
    reduce.sizeWithGpu = {1 << 28, 1 << 24};
    reduce.sizeWithoutGpu = {1 << 26, 1 << 19};
    reduce.awkwardSizes = {1, 13, 3, 4, 5, 63, 64, 65, 255, 257, 3073, 4095, 4096, 4097, 1'100'009};
    reduce.precisions = {Precision::Fp32};
    reduce.operations = {{"sum"}, {"dot"}};
    reduce.arrays = arrays;
    reduce.scratchBytes = scratchBytes;
    reduce.work = work;
    reduce.generate = generate;
    reduce.verify = verify;
    reduce.starter = starter();
    reduce.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},       {BackendKind::Cpu, "naive", naiveOnCpu, naiveCap},
        {BackendKind::Cuda, "tuned", tunedOnCuda},     reduce.starter->naiveVersion(BackendKind::Cuda, naiveCap),
        {BackendKind::OpenCl, "tuned", tunedOnOpenCl}, reduce.starter->naiveVersion(BackendKind::OpenCl, naiveCap),
    };
    return reduce;
}

} // namespace kernels::reduce
