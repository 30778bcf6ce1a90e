#include "kernels/harness/Task.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/Unsupported.h"

namespace kernels {

Tally Task::tally() const
{
    constexpr double giga = 1e9;
    const Work work = workload.work(problem);
    return work.tally.value_or(workload.bound == Bound::Memory ? Tally{work.bytes / giga, "GB/s"}
                                                               : Tally{work.operations / giga, "GFLOP/s"});
}

Seconds Task::idealTime(const Peaks &peaks) const
{
    const Work work = workload.work(problem);
    const auto timeFor = [](double amount, std::optional<double> peak) { return Seconds(peak ? amount / *peak : 0); };
    if (workload.bound == Bound::Memory)
        return timeFor(work.bytes, peaks.copyBytesPerSecond);
    return timeFor(work.operations, problem.isDouble() ? peaks.fp64OperationsPerSecond : peaks.fp32OperationsPerSecond);
}

std::optional<double> Task::peakRate(const Peaks &peaks) const
{
    const Seconds time = idealTime(peaks);
    return time > Seconds::zero() ? std::optional(tally().amount / time.count()) : std::nullopt;
}

Task Task::part(std::size_t index, std::size_t parts) const
{
    if (parts == 1)
        return *this;
    if (problem.size < parts)
        throw Unsupported(text("Size ", problem.size, " is too small to share among ", parts, " devices."));
    const std::size_t share = problem.size / parts + (index < problem.size % parts ? 1 : 0);
    return {workload, version, workload.split(problem, share)};
}

} // namespace kernels
