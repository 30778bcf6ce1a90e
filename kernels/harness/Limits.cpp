#include "kernels/harness/Limits.h"

#include "kernels/backends/HostMemory.h"
#include "kernels/backends/Text.h"

namespace kernels {
namespace {

struct Footprint
{
    std::size_t onDevice = 0;
    std::size_t onHost = 0;
};

Footprint footprintOf(const Workload &workload, const Problem &problem, const Device &device)
{
    Footprint footprint;
    for (const Array &array : workload.arrays(problem)) {
        footprint.onDevice += array.bytes;
        footprint.onHost += array.role == Role::InPlace ? 2 * array.bytes : array.bytes;
    }
    if (workload.scratchBytes)
        footprint.onDevice += workload.scratchBytes(problem);
    if (device.kind == DeviceKind::Cpu)
        footprint.onHost += footprint.onDevice;
    return footprint;
}

/// A display's driver ends a kernel after some seconds, and the screen stands still until then.
bool wouldTripWatchdog(const Task &task, const Peaks &peaks)
{
    constexpr Seconds longestKernel(2);
    const double shareOfPeak = task.version.variant == "naive" ? 0.03 : 0.4; // Cautious guesses.
    return task.idealTime(peaks) / shareOfPeak > longestKernel;
}

} // namespace

std::optional<std::string> checkDevice(const Task &task, const Device &device, const Peaks &peaks)
{
    const bool isGpu = device.kind == DeviceKind::Gpu;
    const std::size_t cap = isGpu ? task.version.cap.onGpu : task.version.cap.onProcessor;
    if (task.problem.isDouble() && !device.hasFp64)
        return "The device has no FP64 arithmetic.";
    if (task.problem.size > cap) {
        return text("The ", task.version.variant, " version is too slow above size ", cap, " on a ",
                    isGpu ? "GPU." : "processor.");
    }
    if (device.hasWatchdog && wouldTripWatchdog(task, peaks))
        return "The card drives a display, whose watchdog would end a kernel this long.";
    return std::nullopt;
}

std::optional<std::string> checkMemory(const Task &task, const Device &device, std::size_t freeOnDevice,
                                       std::size_t freeOnHost)
{
    // Leave a tenth for the cache flush, for libraries, and for everybody else.
    const auto shortage = [](const char *place, std::size_t needed, std::size_t free) -> std::optional<std::string> {
        if (needed <= free - free / 10)
            return std::nullopt;
        return text("This size needs ", formatBytes(needed), " of memory on the ", place, ", which has ",
                    formatBytes(free), " free.");
    };
    const Footprint footprint = footprintOf(task.workload, task.problem, device);
    if (auto reason = shortage("host", footprint.onHost, freeOnHost))
        return reason;
    return shortage("device", footprint.onDevice, freeOnDevice);
}

std::size_t defaultSize(const Workload &workload, const std::vector<Device> &devices, Effort effort)
{
    const auto isGpu = [](const Device &device) { return device.kind == DeviceKind::Gpu; };
    const DefaultSize sizes =
        std::any_of(devices.begin(), devices.end(), isGpu) ? workload.sizeWithGpu : workload.sizeWithoutGpu;

    Problem problem{effort == Effort::Quick ? sizes.quick : sizes.full, workload.precisions.back()};
    const auto isCramped = [&](const Device &device) {
        const Footprint footprint = footprintOf(workload, problem, device);
        return footprint.onDevice > device.memoryBytes / 2 || footprint.onHost > totalHostBytes() / 2;
    };
    while (problem.size > 1 && std::any_of(devices.begin(), devices.end(), isCramped))
        problem.size /= 2;
    return problem.size;
}

} // namespace kernels
