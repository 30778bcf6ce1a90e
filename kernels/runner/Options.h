#pragma once

#include "kernels/harness/Effort.h"
#include "kernels/harness/Workload.h"

namespace runner {

enum class Command { Workloads, Devices, Bench, Compile };

/// The command line; docs/runner.md describes it.
struct Options
{
    Command command = Command::Workloads;
    std::vector<const kernels::Workload *> workloads;
    std::vector<kernels::BackendKind> backends{kernels::allBackends.begin(), kernels::allBackends.end()};
    std::vector<std::string> gpus;
    std::vector<std::string> devices;
    std::vector<std::size_t> sizes; ///< Empty for each workload's default.
    kernels::BackendOptions backendOptions;
    kernels::Effort effort = kernels::Effort::Full;
    std::uint64_t seed = 1;
    std::optional<kernels::Seconds> deadline; ///< For every child process, instead of the usual ones.
    int architecture = 0;
    bool attended = false;
};

/// Takes the arguments after the program's name. Throws BadArguments.
Options parseOptions(const std::vector<std::string> &arguments);

} // namespace runner
