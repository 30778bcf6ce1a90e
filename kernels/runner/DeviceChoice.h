#pragma once

#include "kernels/runner/Inventory.h"

namespace runner {

/// The devices that a run uses, in order: the CPU, then card by card. Throws Refusal if the options name a device that
/// is not there, or leave none.
std::vector<kernels::Device> chooseDevices(const Inventory &inventory, const Options &options);

} // namespace runner
