#pragma once

#include "kernels/backends/Backend.h"
#include "kernels/backends/Property.h"

namespace kernels {

/// The main lines of clinfo, less what the driver does not report.
Properties queryOpenClDevice(const Device &device, const BackendOptions &options);

} // namespace kernels
