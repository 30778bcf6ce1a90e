#include "kernels/harness/peaks/Peaks.h"

#include "kernels/backends/GridBackend.h"
#include "kernels/backends/Stopwatch.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/backends/cpu/Processor.h"
#include "kernels/harness/Problem.h"
#include "kernels/harness/peaks/Peaks.cuh"
#include "kernels/harness/peaks/Peaks.simd.h"

#include <algorithm>

namespace kernels {
namespace {

/// A launch and the bytes or operations that it gets through.
struct Probe
{
    Launch launch;
    double amount;
};

/// A peak is what the device can do, so the best run counts rather than the median.
double bestRate(Backend &backend, const Probe &probe, Effort effort)
{
    constexpr int leastRuns = 3;
    const Seconds duration(effort == Effort::Quick ? 0.03 : 0.3);
    Seconds best = backend.time(probe.launch);
    const Stopwatch stopwatch;
    for (int run = 0; run < leastRuns || stopwatch.elapsed() < duration; ++run) {
        backend.flushCache();
        best = std::min(best, backend.time(probe.launch));
    }
    return probe.amount / best.count();
}

std::size_t openClLanes(const Device &device, const Problem &problem)
{
    return device.kind == DeviceKind::Cpu ? vectorBytesOf(bestIsa()) / problem.realBytes() : 1;
}

Program openClProbes(const GridBackend &opencl, const Problem &problem)
{
    return opencl.program("harness/peaks/Peaks")
        .define("REAL", problem.realType())
        .define("VECTOR", problem.realType(openClLanes(opencl.device(), problem)))
        .define("CHAINS", peakChains)
        .define("UNROLL", peakUnroll);
}

double copyPeak(Backend &backend, Effort effort)
{
    constexpr std::size_t mebibyte = 1 << 20;
    const bool isBrief = effort == Effort::Quick && backend.device().kind == DeviceKind::Cpu;
    const std::size_t bytes =
        std::min(isBrief ? 32 * mebibyte : 1024 * mebibyte, roundUp(backend.freeBytes() / 8, mebibyte));
    const Buffer source = backend.allocate(bytes);
    const Buffer target = backend.allocate(bytes);
    backend.fill(source, 0x5A);

    const double moved = 2.0 * static_cast<double>(bytes);
    const double byDriver = bestRate(backend, {[&] { backend.copy(source, target); }, moved}, effort);
    if (backend.device().backend != BackendKind::OpenCl)
        return byDriver;

    constexpr std::size_t bytesPerItem = 16;
    auto &opencl = dynamic_cast<GridBackend &>(backend);
    const Grid grid = Grid::covering({bytes / bytesPerItem}, {256});
    const Launch byKernel = opencl.bind(openClProbes(opencl, {0, Precision::Fp32}), "copy", grid, {source, target});
    return std::max(byDriver, bestRate(backend, {byKernel, moved}, effort));
}

Buffer zeros(Backend &backend, std::size_t bytes)
{
    Buffer buffer = backend.allocate(bytes);
    backend.fill(buffer, 0);
    return buffer;
}

double operationsOf(const Buffer &results, const Problem &problem, int rounds)
{
    const std::size_t lanes = results.bytes / problem.realBytes();
    return 2.0 * peakChains * peakUnroll * rounds * static_cast<double>(lanes);
}

Probe multiplyAddOnCpu(CpuBackend &cpu, const Problem &problem, int rounds)
{
    const std::size_t tasks = 16 * cpu.threads();
    const std::size_t taskBytes = vectorBytesOf(cpu.isa());
    const Buffer results = zeros(cpu, tasks * taskBytes);
    const Launch launch = forReal(problem, [&](auto real) -> Launch {
        using Real = decltype(real);
        const auto kernel = forIsa(cpu.isa(), [](auto isa) { return &PeakKernels<isa>::template multiplyAdd<Real>; });
        return [=, &cpu] {
            cpu.forEach(tasks, [&](std::size_t task) {
                kernel(results.as<Real>() + task * taskBytes / sizeof(Real), rounds * peakUnroll);
            });
        };
    });
    return {launch, operationsOf(results, problem, rounds)};
}

Probe multiplyAddOnGrid(GridBackend &backend, const Problem &problem, int rounds)
{
    const Device &device = backend.device();
    const Grid grid{{32 * static_cast<std::size_t>(device.computeUnits)}, {device.kind == DeviceKind::Cpu ? 1U : 256U}};
    const Buffer results =
        zeros(backend, grid.blocks.x * grid.threads.x * openClLanes(device, problem) * problem.realBytes());
    const Launch launch = device.backend == BackendKind::Cuda
                              ? backend.bind(backend.program("harness/peaks/Peaks"),
                                             "multiplyAdd_" + problem.realType(), grid, {results, rounds})
                              : backend.bind(openClProbes(backend, problem), "multiplyAdd", grid, {results, rounds});
    return {launch, operationsOf(results, problem, rounds)};
}

double arithmeticPeak(Backend &backend, Precision precision, Effort effort)
{
    const auto probeOf = [&](int rounds) {
        auto *cpu = dynamic_cast<CpuBackend *>(&backend);
        return cpu ? multiplyAddOnCpu(*cpu, {0, precision}, rounds)
                   : multiplyAddOnGrid(dynamic_cast<GridBackend &>(backend), {0, precision}, rounds);
    };

    // Long enough to dwarf the start and end of a launch, and far below any watchdog.
    constexpr Seconds longEnough(0.003);
    constexpr int mostRounds = 1 << 20;
    const auto isTooShort = [&](const Probe &probe) {
        return std::min(backend.time(probe.launch), backend.time(probe.launch)) < longEnough;
    };
    int rounds = 16;
    while (rounds < mostRounds && isTooShort(probeOf(rounds)))
        rounds *= 2;
    return bestRate(backend, probeOf(rounds), effort);
}

} // namespace

Peaks measurePeaks(Backend &backend, Effort effort)
{
    Peaks peaks;
    peaks.copyBytesPerSecond = copyPeak(backend, effort);
    peaks.fp32OperationsPerSecond = arithmeticPeak(backend, Precision::Fp32, effort);
    if (backend.device().hasFp64)
        peaks.fp64OperationsPerSecond = arithmeticPeak(backend, Precision::Fp64, effort);
    return peaks;
}

} // namespace kernels
