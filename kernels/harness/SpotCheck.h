#pragma once

#include "kernels/harness/Verdict.h"

namespace kernels {

/// For answers whose reference costs too much to compute for every item.
struct SpotCheck
{
    std::size_t items;
    std::size_t sampleSize; ///< With no more items than this, all are compared.
    double tolerance;

    /// Has `compare` look at a sample that is spread over all items and includes the last, and at every other item that
    /// is not plausible, such as one that was never written. Each processor stops at its first mistake.
    Verdict run(const std::function<bool(std::size_t item)> &isPlausible,
                const std::function<void(Verdict &, std::size_t item)> &compare) const;
};

} // namespace kernels
