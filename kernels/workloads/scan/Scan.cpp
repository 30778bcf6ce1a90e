// Every output depends on all inputs before it, and yet the work can be shared: a part needs only the others' sums.

#include "kernels/workloads/scan/Scan.h"

#include "kernels/backends/Translatable.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/workloads/reduce/Reduce.simd.h"
#include "kernels/workloads/reduce/WholeTerms.h"
#include "kernels/workloads/scan/Scan.simd.h"
#include "kernels/workloads/scan/Tiling.cuh"

#include <algorithm>

namespace kernels::scan {
namespace {

/// On a GPU, each of OpenCL's groups holds a tile in registers. More vectors gain an H200 nothing.
constexpr std::size_t openClItems = 128;
constexpr std::size_t vectorsPerItem = 15;
constexpr std::size_t openClTileElements = 4 * vectorsPerItem * openClItems;

std::vector<Array> arrays(const Problem &problem)
{
    return {{Role::Input, problem.size * sizeof(float)}, {Role::Output, problem.size * sizeof(float)}};
}

/// At most a word for each of the smaller tiles, and one more.
std::size_t scratchBytes(const Problem &problem)
{
    return (divideUp(problem.size, openClTileElements) + 1) * sizeof(std::uint64_t);
}

Work work(const Problem &problem)
{
    const auto elements = static_cast<double>(problem.size);
    return {2 * sizeof(float) * elements, elements};
}

void generate(const Problem &problem, Random &random, const HostBuffers &inputs)
{
    reduce::fillWithWholeNumbers(inputs[0], random, reduce::largestTerm(problem.size));
}

/// The sums are exact, so the definition itself can be checked: up to the first wrong one, each is the one before it
/// plus an input.
Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    const float *input = inputs[0].as<float>();
    const float *output = outputs[0].as<float>();
    return checkElements(output, problem.size, 0,
                         [=](std::size_t i) { return (i > 0 ? output[i - 1] : 0.0) + input[i]; });
}

/// Passes a sum from each task to the next. The threads take tasks in order, so those that one waits for have begun.
class Relay
{
public:
    /// Adds a task's part, and gives the sum of the earlier ones.
    float add(std::size_t task, float part)
    {
        while (m_turn.load(std::memory_order_acquire) != task)
            std::this_thread::yield();
        const float before = m_sum;
        m_sum += part;
        m_turn.store(task + 1, std::memory_order_release);
        return before;
    }

private:
    std::atomic<std::size_t> m_turn = 0;
    float m_sum = 0;
};

/// A thread adds up a run, learns the sum before it, and scans it while it is still cached: memory is read only once.
Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    constexpr std::size_t runElements = (128 << 10) / sizeof(float); // Half of the smallest second-level caches.
    const auto sum = forIsa(cpu.isa(), [](auto isa) { return &reduce::sumOf<isa>; });
    const auto scan = forIsa(cpu.isa(), [](auto isa) { return &scanRun<isa>; });
    return [=, &cpu] {
        Relay relay;
        cpu.forEach(divideUp(problem.size, runElements), [&](std::size_t run) {
            const std::size_t first = run * runElements;
            const std::size_t length = std::min(runElements, problem.size - first);
            const float *input = buffers[0].as<float>() + first;
            scan(input, buffers[1].as<float>() + first, length, relay.add(run, sum(input, length)));
        });
    };
}

Launch tunedOnCuda(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    const std::size_t tiles = divideUp(problem.size, tileElements);
    const Buffer board = backend.allocate((tiles + 1) * sizeof(std::uint64_t));
    return inTurn({
        [&backend, board] { backend.fill(board, 0); },
        backend.bind(backend.program("workloads/scan/Tuned"), "tuned", {{tiles}, {blockThreads}},
                     {buffers[0], buffers[1], static_cast<std::int64_t>(problem.size), board}),
    });
}

Launch inStretches(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    constexpr std::size_t groupsPerUnit = 32; // Several times as many as run at once, so that all units end together.
    const std::uint64_t stretch =
        roundUp(divideUp(problem.size, groupsPerUnit * backend.device().computeUnits), openClTileElements);
    const std::size_t groups = divideUp(problem.size, stretch);

    const Program program = backend.program("workloads/scan/Tuned").define("GROUP_ITEMS", 1);
    const Buffer sums = backend.allocate(groups * sizeof(float));
    const Launch scan = backend.bind(program, "scanStretches", {{groups}, {1}},
                                     {buffers[0], buffers[1], std::uint64_t{problem.size}, sums, stretch});
    if (groups == 1)
        return scan;
    return inTurn({backend.bind(program, "sumStretches", {{groups - 1}, {1}}, {buffers[0], sums, stretch}), scan});
}

Launch tunedOnOpenCl(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    constexpr std::size_t patience = 64; // On an H200, 4 looks cost a twentieth of the speed, and 32 nothing.
    return backend.device().kind == DeviceKind::Cpu ? inStretches(backend, problem, buffers)
                                                    : inOpenClTiles(backend, problem, buffers, patience);
}

} // namespace

Launch inOpenClTiles(GridBackend &backend, const Problem &problem, const Buffers &buffers, std::size_t patience)
{
    Program program = backend.program("workloads/scan/Tuned");
    program.define("GROUP_ITEMS", openClItems).define("VECTORS_PER_ITEM", vectorsPerItem).define("PATIENCE", patience);
    const std::size_t tiles = divideUp(problem.size, openClTileElements);
    const Buffer board = backend.allocate(tiles * sizeof(std::uint64_t));
    return inTurn({
        [&backend, board] { backend.fill(board, 0xFF); },
        backend.bind(program, "scanTiles", {{tiles}, {openClItems}},
                     {buffers[0], buffers[1], static_cast<std::int64_t>(problem.size), board}),
    });
}

Workload workload()
{
    Workload scan;
    scan.name = "scan";
    scan.summary = translatable("Replace each number of an array by the sum up to it");
    scan.lesson = translatable(
        "A running sum looks as if it had to be done in order, but a part of the array needs just one number "
        "from the rest: the sum of everything before it. On a GPU, blocks pass those sums on while they run, so "
        "the array is read once, at close to the speed of a copy. OpenCL does not promise that one work-group can "
        "wait for another, so there a group that gets no answer soon works the missing sum out itself.");
    scan.sizeUnit = translatable("elements");
    scan.maxSize = reduce::mostTerms;
    scan.sizeWithGpu = {1 << 28, 1 << 24};
    scan.sizeWithoutGpu = {1 << 26, 1 << 20};
    scan.awkwardSizes = {1, 13, 3, 4, 5, 16, 17, 127, 129, 7679, 7680, 7681, 12'287, 12'288, 12'289, 32'769, 1'100'009};
    scan.precisions = {Precision::Fp32};
    scan.arrays = arrays;
    scan.scratchBytes = scratchBytes;
    scan.work = work;
    scan.generate = generate;
    scan.verify = verify;
    scan.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},
        {BackendKind::Cuda, "tuned", tunedOnCuda},
        {BackendKind::OpenCl, "tuned", tunedOnOpenCl},
    };
    return scan;
}

} // namespace kernels::scan
