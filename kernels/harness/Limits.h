#pragma once

#include "kernels/harness/Task.h"

namespace kernels {

// The checks return a sentence that says why the task is to be skipped, or nothing if it may run.

std::optional<std::string> checkSize(const Workload &workload, Size size);

/// What is known without opening the device: size, precision, size cap, a display's watchdog.
std::optional<std::string> checkDevice(const Task &task, const Device &device, const Peaks &peaks, Effort effort);

std::optional<std::string> checkMemory(const Task &task, const Device &device, std::size_t freeOnDevice,
                                       std::size_t freeOnHost);

/// The same for every device of a run: large enough to fill a GPU if there is one, and halved until all have room.
std::size_t defaultSize(const Workload &workload, const std::vector<Device> &devices, Effort effort);

/// Smallest first.
std::vector<Size> sweepUpTo(std::size_t largest, const Workload &workload);

} // namespace kernels
