#pragma once

#include "kernels/backends/Backend.h"

#include <memory>
#include <vector>

namespace kernels {

// All load drivers, which may hang or crash and do not survive a fork: the runner calls them in child processes only.

/// Never empty: throws Unsupported with the reason instead.
std::vector<Device> findDevices(BackendKind backend, const BackendOptions &options);

/// What the device query shows beyond the fields of Device.
Properties queryDevice(const Device &device, const BackendOptions &options);

std::unique_ptr<Backend> openBackend(const Device &device, const BackendOptions &options);

} // namespace kernels
