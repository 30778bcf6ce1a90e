#pragma once

#include "kernels/backends/Device.h"

#include <vector>

namespace kernels {

std::vector<Device> findCudaDevices();

/// The driver's handle for the card of this index.
int cudaDeviceAt(int index);

} // namespace kernels
