#pragma once

#include "kernels/backends/Buffer.h"

#include <string>

namespace kernels {

/// Ordinary memory, aligned to a cache line, in huge pages where it is large and the system grants them.
HostBuffer allocatePageable(std::size_t bytes);

std::size_t totalHostBytes();

/// What this process can take without swapping, or being killed for passing the limit of its container or job.
std::size_t availableHostBytes();

/// "1.5 GiB", "12 MiB".
std::string formatBytes(std::size_t bytes);

} // namespace kernels
