#include "kernels/harness/Peaks.h"

#include "kernels/backends/Stopwatch.h"
#include "kernels/harness/Workload.h"

#include <algorithm>

namespace kernels {
namespace {

/// The tuned version of a workload on arrays that the host has no copy of. Its answer is not checked.
struct Probe
{
    Probe(Backend &backend, const Workload &workload, const Problem &problem) : work(workload.work(problem))
    {
        constexpr unsigned char ordinaryNumber = 0x3F; // Between 0 and 1, as a float and as a double.
        for (const Array &array : workload.arrays(problem)) {
            buffers.push_back(backend.allocate(array.bytes));
            backend.fill(buffers.back(), ordinaryNumber);
        }
        const auto suits = [&](const Version &version) { return version.backend == backend.device().backend; };
        launch =
            std::find_if(workload.versions.begin(), workload.versions.end(), suits)->prepare(backend, problem, buffers);
    }

    Work work;
    Buffers buffers;
    Launch launch;
};

/// A peak is what the device can do, so the best run counts rather than the median.
Seconds bestTime(Backend &backend, const Launch &launch, Effort effort)
{
    constexpr int leastRuns = 3;
    const Seconds duration(effort == Effort::Quick ? 0.03 : 0.3);
    backend.time(launch);
    Seconds best = Seconds::max();
    const Stopwatch stopwatch;
    for (int run = 0; run < leastRuns || stopwatch.elapsed() < duration; ++run) {
        backend.flushCache();
        best = std::min(best, backend.time(launch));
    }
    return best;
}

double copyPeak(Backend &backend, Effort effort)
{
    constexpr std::size_t mebibyte = 1 << 20;
    const bool isBrief = effort == Effort::Quick && backend.device().kind == DeviceKind::Cpu;
    const std::size_t bytes =
        std::min(isBrief ? 32 * mebibyte : 1024 * mebibyte, roundUp(backend.freeBytes() / 8, mebibyte));
    const Probe probe(backend, workloadNamed("stream"), {bytes / sizeof(float), Precision::Fp32, "copy"});

    const Launch byDriver = [&] { backend.copy(probe.buffers.front(), probe.buffers.back()); };
    Seconds best = bestTime(backend, byDriver, effort);
    if (backend.device().backend == BackendKind::OpenCl) // Whose own copy may use a single thread of a processor.
        best = std::min(best, bestTime(backend, probe.launch, effort));
    return probe.work.bytes / best.count();
}

double arithmeticPeak(Backend &backend, Precision precision, Effort effort)
{
    // Long enough to dwarf the start and end of a launch, and far below any watchdog.
    constexpr Seconds longEnough(0.003);
    const std::size_t mostElements = backend.freeBytes() / 8 / sizeof(double);
    for (std::size_t elements = 1 << 14;; elements *= 2) {
        const Probe probe(backend, workloadNamed("peak"), {elements, precision});
        if (2 * elements > mostElements
            || std::min(backend.time(probe.launch), backend.time(probe.launch)) >= longEnough)
            return probe.work.operations / bestTime(backend, probe.launch, effort).count();
    }
}

} // namespace

Peaks operator+(const Peaks &a, const Peaks &b)
{
    const auto sum = [&](std::optional<double> Peaks::*peak) {
        return a.*peak && b.*peak ? std::optional(*(a.*peak) + *(b.*peak)) : std::nullopt;
    };
    return {sum(&Peaks::copyBytesPerSecond), sum(&Peaks::fp32OperationsPerSecond),
            sum(&Peaks::fp64OperationsPerSecond)};
}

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
