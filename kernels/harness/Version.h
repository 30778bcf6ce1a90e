#pragma once

#include "kernels/backends/Backend.h"
#include "kernels/harness/Problem.h"

#include <limits>
#include <vector>

namespace kernels {

/// A problem's arrays on the device, in the order in which the workload declares them.
using Buffers = std::vector<Buffer>;

/// The largest size at which a slow version still ends in reasonable time.
struct SizeCap
{
    std::size_t onProcessor = std::numeric_limits<std::size_t>::max();
    std::size_t onGpu = std::numeric_limits<std::size_t>::max();
};

/// One way to solve a workload on one back end.
struct Version
{
    /// `prepareOn` compiles, allocates scratch memory and binds arguments, none of which is timed. It takes the class
    /// of its back end, or GridBackend if it serves both CUDA and OpenCL.
    template <typename Concrete>
    Version(BackendKind kind, std::string name, Launch (*prepareOn)(Concrete &, const Problem &, const Buffers &),
            SizeCap sizeCap = {})
        : backend(kind), variant(std::move(name)), cap(sizeCap),
          prepare([prepareOn](Backend &opened, const Problem &problem, const Buffers &buffers) {
              return prepareOn(dynamic_cast<Concrete &>(opened), problem, buffers);
          })
    {}

    BackendKind backend;
    std::string variant; ///< "tuned", "naive", or a library in lower case.
    SizeCap cap;
    std::function<Launch(Backend &, const Problem &, const Buffers &)> prepare;
};

} // namespace kernels
