#pragma once

#include "kernels/backends/cpu/Isa.h"

#include <cstddef>

namespace kernels {

/// Copies at the speed of memory, which memcpy does only above a size that it chooses. The target is aligned to a line.
template <Isa>
void streamBytes(const unsigned char *source, unsigned char *target, std::size_t count);

} // namespace kernels
