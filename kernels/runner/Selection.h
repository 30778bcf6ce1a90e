#pragma once

#include "kernels/harness/OwnKernel.h"

namespace runner {

/// What the command line asks of the suite. An empty list stands for all.
struct Selection
{
    std::vector<const kernels::Workload *> workloads;
    std::vector<kernels::Precision> precisions; ///< Means nothing to a workload of integers.
    std::vector<std::string> operations;        ///< Means nothing to a workload that has only one.
    std::vector<std::string> variants;
    std::optional<kernels::OwnKernel> ownKernel;

    /// The workloads, cut down to that, and with the user's kernel as a version. Throws BadArguments.
    std::vector<kernels::Workload> apply() const;
};

// The names that a selection may hold.
std::vector<std::string> allOperations();
std::vector<std::string> variantsOf(const std::vector<kernels::Workload> &workloads);

} // namespace runner
