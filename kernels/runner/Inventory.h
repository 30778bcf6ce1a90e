#pragma once

#include "kernels/runner/Attendant.h"
#include "kernels/runner/Options.h"

namespace runner {

struct UnavailableBackend
{
    kernels::BackendKind backend;
    std::string reason;
};

/// What this host has to compute on.
struct Inventory
{
    std::vector<kernels::Device> devices; ///< In the order of the back ends.
    std::vector<UnavailableBackend> unavailable;
};

/// Asks each back end in a child process, so that a driver that crashes or hangs is merely unavailable.
Inventory takeInventory(const Options &options, Attendant &attendant);

/// Old OpenCL drivers do not tell a card's UUID. Takes it from the CUDA device at the same place on the PCI bus.
void shareUuids(std::vector<kernels::Device> &devices);

} // namespace runner
