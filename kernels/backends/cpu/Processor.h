#pragma once

#include "kernels/backends/Device.h"
#include "kernels/backends/cpu/Isa.h"

#include <string>
#include <vector>

namespace kernels {

/// The numbers of the logical processors that this process may run on.
std::vector<int> allowedProcessors();

/// The best that both the processor and the operating system support.
Isa bestIsa();
std::string nameOf(Isa isa);

/// How much must be read to push everything else out of the processor's caches.
std::size_t processorFlushBytes();

/// The CPU back end's only device. With 0 threads, it has one for each allowed processor.
Device describeProcessor(int threads);

} // namespace kernels
