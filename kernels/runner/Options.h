#pragma once

#include "kernels/harness/Effort.h"
#include "kernels/runner/Selection.h"

namespace runner {

enum class Command { Workloads, Devices, Bench, Compile };

/// The command line; docs/runner.md describes it.
struct Options
{
    Command command = Command::Workloads;
    Selection selection;
    std::vector<kernels::Workload> workloads; ///< What the selection comes to.
    std::optional<std::string> kernelPath;
    std::optional<std::size_t> kernelBytes;
    std::vector<kernels::BackendKind> backends{kernels::allBackends.begin(), kernels::allBackends.end()};
    std::vector<std::string> gpus;
    std::vector<std::string> devices;
    std::vector<kernels::Size> sizes; ///< Empty for each workload's default.
    bool sweep = false;
    kernels::BackendOptions backendOptions;
    kernels::Effort effort = kernels::Effort::Full;
    std::uint64_t seed = 1;
    std::optional<kernels::Seconds> deadline; ///< For every step, instead of the usual ones.
    int architecture = 0;
    bool attended = false;
};

/// Takes the arguments after the program's name. Throws BadArguments.
Options parseOptions(const std::vector<std::string> &arguments);

} // namespace runner
