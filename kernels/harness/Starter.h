#pragma once

#include "kernels/backends/GridBackend.h"
#include "kernels/harness/Version.h"

namespace kernels {

/// A workload's plainest solution, one kernel with a thread for each item. It is the naive version on GPUs, and the
/// text from which users start their own. So its files include nothing, and use no macro but OpenCL's REAL.
struct Starter
{
    std::string stem;   ///< As GridBackend::program() takes it.
    std::string kernel; ///< The workload's name.
    Extent threads;
    Extent (*items)(const Problem &) = nullptr;
    std::vector<Argument> (*arguments)(const Problem &, const Buffers &) = nullptr;
    bool addsToOutput = false;     ///< The last array is set to zero first, as a part of the run.
    bool hasTwoPrecisions = false; ///< CUDA then has a kernel for each.

    /// "transpose", "reduce_dot", and in CUDA "matmul_float".
    std::string kernelName(BackendKind backend, const Problem &problem) const;
    /// Runs a program that is called as the starter is.
    Launch bind(GridBackend &backend, Program program, Grid grid, const Problem &problem, const Buffers &buffers) const;
    Version naiveVersion(BackendKind backend, SizeCap cap = {}) const;
};

} // namespace kernels
