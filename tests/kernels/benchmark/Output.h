#pragma once

#include "kernels/harness/Task.h"

namespace kernels::benchmark {

/// "cuda matmul fp32 4096 tuned"
std::string titleOf(const Task &task);

/// The lines that a command of the shell prints. Throws Unsupported if it fails.
std::vector<std::string> linesOf(const std::string &command);

} // namespace kernels::benchmark
