#pragma once

#include "kernels/harness/Workload.h"

namespace kernels {

/// A user's program that is called as a workload's starter is.
struct OwnKernel
{
    std::string file; ///< Without its folder.
    std::string source;
    BackendKind backend;

    /// Whether it defines any of the kernels that the workload would call.
    bool isFor(const Workload &workload) const;
    Version versionOf(const Workload &workload) const;
};

/// The kernels that a user's program for this workload may define.
std::vector<std::string> kernelNamesOf(const Workload &workload, BackendKind backend);

/// The workload's starter, headed by what a user must know to change it.
std::string starterText(const Workload &workload, BackendKind backend);

} // namespace kernels
