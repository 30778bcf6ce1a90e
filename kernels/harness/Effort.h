#pragma once

namespace kernels {

/// A quick run has smaller problems, samples more briefly, and measures no energy.
enum class Effort { Full, Quick };

} // namespace kernels
