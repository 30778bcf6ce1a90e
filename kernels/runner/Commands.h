#pragma once

#include "kernels/runner/Options.h"

namespace runner {

/// Does what the options say, printing its messages as it goes. Throws Refusal if it cannot get to the end.
void runCommand(const Options &options);

} // namespace runner
