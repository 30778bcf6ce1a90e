#include "kernels/harness/Limits.h"

#include "kernels/backends/HostMemory.h"
#include "kernels/backends/Text.h"
#include "kernels/backends/Translatable.h"

#include <algorithm>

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
        footprint.onDevice += array.place == Place::Device ? array.bytes : 0;
        footprint.onHost += array.role == Role::InPlace ? 2 * array.bytes : array.bytes;
    }
    if (workload.scratchBytes)
        footprint.onDevice += workload.scratchBytes(problem);
    if (device.kind == DeviceKind::Cpu)
        footprint.onHost += footprint.onDevice;
    return footprint;
}

/// The size itself, unless that is an oblong shape.
double sideOfEqualSquare(const Problem &problem)
{
    const auto rows = static_cast<double>(problem.rows());
    return problem.oblongColumns ? std::sqrt(rows * static_cast<double>(problem.columns())) : rows;
}

/// Half of the memory, or less where others have taken much of it.
std::size_t roomOn(const Device &device)
{
    return std::min(device.memoryBytes / 2, device.freeBytes.value_or(device.memoryBytes) / 3 * 2);
}

/// A display's driver ends a kernel after some seconds, and the screen stands still until then.
bool wouldTripWatchdog(const Task &task, const Peaks &peaks)
{
    constexpr Seconds longestKernel(2);
    const bool isPlain = task.version.variant == "naive" || task.version.ownFile;
    const double shareOfPeak = isPlain ? 0.03 : 0.4; // Cautious guesses.
    return task.idealTime(peaks) / shareOfPeak > longestKernel;
}

} // namespace

std::optional<std::string> checkSize(const Workload &workload, Size size)
{
    if (size.columns && !workload.takesShape)
        return text(workload.name, " takes no shape, only a number (", workload.sizeUnit, ").");
    if (const std::size_t longest = std::max(size.count, size.columns); longest > workload.maxSize) {
        return text("Size ", longest, " is too large for ", workload.name, ", which takes 1 to ", workload.maxSize,
                    " (", workload.sizeUnit, ").");
    }
    return std::nullopt;
}

std::optional<std::string> checkDevice(const Task &task, const Device &device, const Peaks &peaks, Effort effort)
{
    const bool isGpu = device.kind == DeviceKind::Gpu;
    const std::size_t cap = isGpu ? task.version.cap.onGpu : task.version.cap.onProcessor;
    if (auto reason = checkSize(task.workload, {task.problem.size, task.problem.oblongColumns}))
        return reason;
    if (task.problem.isDouble() && !device.hasFp64)
        return translatable("The device has no FP64 arithmetic.");
    if (sideOfEqualSquare(task.problem) > static_cast<double>(cap)) {
        return text("The ", task.version.variant, " version is too slow above size ", cap, " on a ",
                    isGpu ? "GPU." : "processor.");
    }
    if (task.version.isSlowToCompile && !isGpu && effort == Effort::Quick) {
        return text("It takes too long to compile on a processor for a quick run. Ask for it with --variant ",
                    task.version.variant, '.');
    }
    if (device.hasWatchdog && wouldTripWatchdog(task, peaks))
        return translatable("The card drives a display, whose watchdog would end a kernel this long.");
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

    const auto fits = [&](std::size_t size) {
        for (const Problem &problem : workload.problemsOf(size)) {
            for (const Device &device : devices) {
                const Footprint footprint = footprintOf(workload, problem, device);
                if (footprint.onDevice > roomOn(device) || footprint.onHost > totalHostBytes() / 2)
                    return false;
            }
        }
        return true;
    };
    std::size_t size = effort == Effort::Quick ? sizes.quick : sizes.full;
    while (size > 1 && !fits(size))
        size /= 2;
    return size;
}

std::vector<Size> sweepUpTo(std::size_t largest, const Workload &workload)
{
    // From where launching takes longer than the work to where the device is full.
    constexpr std::size_t rungs = 7;
    std::vector<Size> sizes;
    for (std::size_t size = largest; size > 0 && sizes.size() < rungs; size /= workload.sweepFactor)
        sizes.insert(sizes.begin(), size);
    return sizes;
}

} // namespace kernels
