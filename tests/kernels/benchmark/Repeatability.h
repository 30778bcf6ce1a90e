#pragma once

#include <string>

namespace kernels::benchmark {

/// Of every GPU version whose title has `filter` in it, at its default size: the runner's median, and the title.
void printMedians(const std::string &filter);

/// Takes those medians in five processes, one after another, and prints how far apart they lie.
void printRepeatability(const std::string &filter);

} // namespace kernels::benchmark
