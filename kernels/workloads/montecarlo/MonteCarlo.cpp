// Next to no data in or out: the random numbers are made where they are used. Simulation.cuh says what is simulated.

#include "kernels/backends/Translatable.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/workloads/montecarlo/MonteCarlo.simd.h"
#include "kernels/workloads/montecarlo/MonteCarloReference.h"

#include <algorithm>

namespace kernels::montecarlo {
namespace {

std::size_t batchesOf(const Problem &problem)
{
    return divideUp(problem.size, batchPaths);
}

std::vector<Array> arrays(const Problem &problem)
{
    return {{Role::Input, sizeof(Simulation)}, {Role::Output, batchesOf(problem) * sizeof(float)}};
}

/// Operations on integers count too, and a function counts as one.
Work work(const Problem &problem)
{
    constexpr int perQuartet = 6 * philoxRounds; // Two products and four exclusive ors a round.
    constexpr int perPair = 12;
    constexpr int perDate = 4;
    constexpr int perPayoff = 6;
    constexpr double perPath = perQuartet * (dates / 4.0) + perPair * (dates / 2.0) + perDate * dates + perPayoff;
    const auto paths = static_cast<double>(problem.size);
    const auto bytes = static_cast<double>(sizeof(Simulation) + batchesOf(problem) * sizeof(float));
    return {bytes, perPath * paths, Tally{paths / 1e9, "Gpaths/s"}};
}

/// Only the key is random, so that several devices together price one option, which runs for a year.
void generate(const Problem &, Random &random, const HostBuffers &inputs)
{
    constexpr float spot = 100;
    constexpr float strike = 100;
    constexpr float interestRate = 0.03F;
    constexpr float volatility = 0.3F;
    *inputs[0].as<Simulation>() = {{static_cast<unsigned>(random.bits()), static_cast<unsigned>(random.bits())},
                                   spot,
                                   strike,
                                   (interestRate - volatility * volatility / 2) / dates,
                                   volatility / std::sqrt(float{dates})};
}

Launch tunedOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    const auto kernel = forIsa(cpu.isa(), [](auto isa) { return &sumOfPayoffs<isa>; });
    return [=, &cpu] {
        cpu.forEach(batchesOf(problem), [&](std::size_t batch) {
            const std::size_t first = batch * batchPaths;
            buffers[1].as<float>()[batch] =
                kernel(*buffers[0].as<Simulation>(), first, std::min(first + batchPaths, problem.size));
        });
    };
}

Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    Program program = backend.program("workloads/montecarlo/Tuned");
    if (backend.device().backend == BackendKind::OpenCl) {
        program.define("DATES", dates).define("BATCH_PATHS", batchPaths).define("GROUP_ITEMS", blockThreads);
        program.options.emplace_back("-cl-denorms-are-zero"); // None matter here, and they can cost instructions.
    }
    const std::size_t threads = backend.device().kind == DeviceKind::Cpu ? 1 : blockThreads;
    return backend.bind(program, "tuned", {{batchesOf(problem)}, {threads}},
                        {buffers[0], buffers[1], static_cast<std::uint32_t>(problem.size)});
}

} // namespace

Workload workload()
{
    Workload monteCarlo;
    monteCarlo.name = "montecarlo";
    monteCarlo.summary = translatable("Price an Asian option by simulating paths of a share's price");
    monteCarlo.lesson = translatable(
        "This is the kind of work that suits a GPU best: the paths are independent, and almost nothing goes in or "
        "comes out, so the speedup survives the transfers. The random numbers come from Philox, which scrambles a "
        "counter instead of stepping a state. Any thread can therefore make any path's numbers, and every device "
        "simulates the very same paths. Most of the work is on integers, or is logarithms, roots and sines, which a "
        "GPU has in hardware; so the share of the floating-point peak is only a rough guide. Remember that one more "
        "digit of the price takes a hundred times the paths.");
    monteCarlo.sizeUnit = translatable("paths");
    monteCarlo.maxSize = std::size_t{1} << 31;
    monteCarlo.sizeWithGpu = {1 << 26, 1 << 22};
    monteCarlo.sizeWithoutGpu = {1 << 22, 1 << 15};
    monteCarlo.awkwardSizes = {1, 3079, 2, 15, 16, 17, 63, 64, 65, 1023, 1024, 1025, 20'011};
    monteCarlo.precisions = {Precision::Fp32};
    monteCarlo.bound = Bound::Arithmetic;
    monteCarlo.arrays = arrays;
    monteCarlo.work = work;
    monteCarlo.generate = generate;
    monteCarlo.verify = verify;
    monteCarlo.split = splitByItems;
    monteCarlo.versions = {
        {BackendKind::Cpu, "tuned", tunedOnCpu},
        {BackendKind::Cuda, "tuned", tunedOnGrid},
        {BackendKind::OpenCl, "tuned", tunedOnGrid},
    };
    return monteCarlo;
}

} // namespace kernels::montecarlo
