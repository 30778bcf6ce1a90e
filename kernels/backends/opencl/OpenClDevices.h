#pragma once

#include "kernels/backends/Backend.h"
#include "kernels/backends/opencl/OpenCl.h"

#include <vector>

namespace kernels {

/// The devices of every platform, GPUs first.
std::vector<Device> findOpenClDevices(const BackendOptions &options);

cl::Device openClDeviceAt(int index, const BackendOptions &options);

} // namespace kernels
