#pragma once

#include "kernels/backends/cpu/Isa.h"

#include <cstdint>

namespace kernels::histogram {

/// Sets each of the 256 bins to the number of bytes that have its value.
template <Isa>
void countBytes(const std::uint8_t *bytes, std::size_t count, std::uint32_t *bins);

} // namespace kernels::histogram
