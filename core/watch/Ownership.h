#pragma once

#include "core/inventory/Gpu.h"

namespace gpudesk {

/// In a container, root or a bare uid could be anybody.
bool hasKnownOwner(const GpuProcess &process);

/// Whether a process may be the rest of the work that was begun under a booking which ended at `end`.
bool mayCarryOnFrom(Instant end, const GpuProcess &process, Instant now);

} // namespace gpudesk
