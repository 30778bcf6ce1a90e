#pragma once

#include "kernels/backends/cpu/Processor.h"
#include "kernels/harness/Effort.h"

#include <string>

namespace kernels::benchmark {

/// Holds the contests whose title has `filter` in it, and prints a table. Throws if an answer is wrong.
void printRatios(Effort effort, const std::string &filter, Isa isa = bestIsa());

} // namespace kernels::benchmark
