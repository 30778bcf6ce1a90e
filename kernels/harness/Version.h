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
    /// Compiles, allocates scratch memory and binds arguments, none of which is timed.
    using Prepare = std::function<Launch(Backend &, const Problem &, const Buffers &)>;

    Version(BackendKind kind, std::string name, Prepare prepareOn, SizeCap sizeCap = {})
        : backend(kind), variant(std::move(name)), cap(sizeCap), prepare(std::move(prepareOn))
    {}

    /// `prepareOn` takes the class of its back end, or GridBackend if it serves both CUDA and OpenCL.
    template <typename Concrete>
    Version(BackendKind kind, std::string name, Launch (*prepareOn)(Concrete &, const Problem &, const Buffers &),
            SizeCap sizeCap = {})
        : backend(kind), variant(std::move(name)), cap(sizeCap),
          prepare([prepareOn](Backend &opened, const Problem &problem, const Buffers &buffers) {
              return prepareOn(dynamic_cast<Concrete &>(opened), problem, buffers);
          })
    {}

    BackendKind backend;
    std::string variant; ///< "tuned", "naive", "own", or an algorithm or library in lower case.
    SizeCap cap;
    Prepare prepare;
    bool isSlowToCompile = false;       ///< On a processor, for longer than a whole quick run should take.
    std::optional<std::string> ownFile; ///< The name of the user's file that it comes from.
};

/// One launch after another.
inline Launch inTurn(std::vector<Launch> launches)
{
    return [launches = std::move(launches)] {
        for (const Launch &launch : launches)
            launch();
    };
}

} // namespace kernels
