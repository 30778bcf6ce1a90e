#pragma once

#include "kernels/harness/OwnKernel.h"

namespace runner {

constexpr std::size_t mostKernelBytes = 1 << 20;

/// Reads the file; or, given `bytesOnInput`, that much of standard input under its name. Throws BadArguments.
kernels::OwnKernel readOwnKernel(const std::string &path, std::optional<std::size_t> bytesOnInput);

} // namespace runner
