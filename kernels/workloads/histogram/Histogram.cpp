// The data decide where each thread writes, so threads collide. The cure is to count apart, and to add up at the end.

#include "kernels/backends/Text.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/harness/Workload.h"
#include "kernels/workloads/histogram/Histogram.simd.h"
#include "kernels/workloads/histogram/Tiling.cuh"

#include <algorithm>

namespace kernels::histogram {
namespace {

std::vector<Array> arrays(const Problem &problem)
{
    return {{Role::Input, problem.size}, {Role::Output, binCount * sizeof(std::uint32_t)}};
}

Work work(const Problem &problem)
{
    const auto bytes = static_cast<double>(problem.size);
    return {bytes, bytes};
}

void generate(const Problem &, Random &random, const HostBuffers &inputs)
{
    random.fillWith<std::uint8_t>(inputs[0], [](Random &drawn) { return drawn.bits(); });
}

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    const auto *bytes = inputs[0].as<std::uint8_t>();
    std::array<std::atomic<std::uint64_t>, binCount> expected{};
    inParallel(problem.size, [&](std::size_t first, std::size_t end) {
        std::array<std::uint64_t, binCount> counts{};
        for (std::size_t i = first; i < end; ++i)
            ++counts[bytes[i]];
        for (std::size_t bin = 0; bin < binCount; ++bin)
            expected[bin] += counts[bin];
    });

    Verdict verdict;
    for (std::size_t bin = 0; bin < binCount; ++bin) {
        verdict.compare(outputs[0].as<std::uint32_t>()[bin], static_cast<double>(expected[bin]), 1,
                        [bin] { return text("Bin ", bin); });
    }
    return verdict;
}

Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    const auto kernel = forIsa(cpu.isa(), [](auto isa) { return &countBytes<isa>; });
    return [=, &cpu] {
        std::mutex mutex;
        auto *bins = buffers[1].as<std::uint32_t>();
        std::fill_n(bins, binCount, 0);
        cpu.forEachRun(problem.size, [&](std::size_t first, std::size_t length) {
            std::array<std::uint32_t, binCount> counts;
            kernel(buffers[0].as<std::uint8_t>() + first, length, counts.data());
            const std::lock_guard lock(mutex);
            std::transform(counts.begin(), counts.end(), bins, bins, std::plus<>());
        });
    };
}

std::vector<Argument> arguments(const Problem &problem, const Buffers &buffers)
{
    return {buffers[0], buffers[1], std::uint64_t{problem.size}};
}

Launch bindTuned(GridBackend &backend, const Program &program, std::size_t threads, const Problem &problem,
                 const Buffers &buffers)
{
    // A block has 32 KB of counts to clear and to add up, so it should read several times that. And there should be
    // more blocks than run at once, so that all units end together.
    constexpr std::size_t leastBytesPerBlock = 128 << 10;
    constexpr std::size_t blocksPerUnit = 24;
    const std::size_t blocks =
        std::min(divideUp(problem.size, leastBytesPerBlock), blocksPerUnit * backend.device().computeUnits);
    return inTurn({
        [&backend, bins = buffers[1]] { backend.fill(bins, 0); },
        backend.bind(program, "tuned", {{blocks}, {threads}}, arguments(problem, buffers)),
    });
}

Launch tunedOnCuda(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    return bindTuned(backend, backend.program("workloads/histogram/Tuned"), blockThreads, problem, buffers);
}

Launch tunedOnOpenCl(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    constexpr std::size_t itemsOnGpu = 256; // The most that AMD's cards take.
    constexpr std::size_t loadsPerItem = 4; // More than in CUDA, to make up for the fewer items.
    const std::size_t items = backend.device().kind == DeviceKind::Cpu ? 1 : itemsOnGpu;
    Program program = backend.program("workloads/histogram/Tuned");
    program.define("BINS", binCount).define("COPIES", copies);
    program.define("GROUP_ITEMS", items).define("LOADS_PER_ITEM", loadsPerItem);
    return bindTuned(backend, program, items, problem, buffers);
}

Starter starter()
{
    Starter naive;
    naive.stem = "workloads/histogram/Naive";
    naive.kernel = "histogram";
    naive.threads = {256};
    naive.items = [](const Problem &problem) { return Extent{problem.size}; };
    naive.arguments = arguments;
    naive.addsToOutput = true;
    return naive;
}

} // namespace

Workload workload()
{
    constexpr SizeCap naiveCap{1 << 24, 1 << 30};

    Workload histogram;
    histogram.name = "histogram";
    histogram.summary = translatable("Count how often each of the 256 values of a byte occurs");
    histogram.lesson =
        translatable("Here the data decide where a thread writes, so two threads may want the same counter at once, "
                     "and each addition must be atomic. In the naive kernel the whole card queues for 256 counters "
                     "in its main memory. The tuned one gives each block counters of its own in fast shared memory, "
                     "and adds them up only at the end: the same number of atomic additions, but hundreds of times "
                     "faster. A processor's core counts at best one byte a cycle and cannot use its vectors for that, "
                     "so unlike the card it stays well below the speed of its memory.");
    histogram.sizeUnit = translatable("bytes");
    histogram.maxSize = std::numeric_limits<std::uint32_t>::max(); // What one bin can hold.
    histogram.sizeWithGpu = {1 << 30, 1 << 25};
    histogram.sizeWithoutGpu = {1 << 27, 1 << 18};
    histogram.awkwardSizes = {1, 13, 15, 16, 17, 257, 16'383, 16'385, 32'767, 32'768, 32'769, 131'073, 1'100'009};
    histogram.arrays = arrays;
    histogram.work = work;
    histogram.generate = generate;
    histogram.verify = verify;
    histogram.starter = starter();
    histogram.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},
        {BackendKind::Cuda, "tuned", tunedOnCuda},
        histogram.starter->naiveVersion(BackendKind::Cuda, naiveCap),
        {BackendKind::OpenCl, "tuned", tunedOnOpenCl},
        histogram.starter->naiveVersion(BackendKind::OpenCl, naiveCap),
    };
    return histogram;
}

} // namespace kernels::histogram
