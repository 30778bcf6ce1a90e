#pragma once

#include "core/jobs/Launcher.h"
#include "core/remote/LabShells.h"

namespace gpudesk {

/// The launcher that suits a host, which is in the environment that its jobs are to have.
std::unique_ptr<Launcher> makeLauncher(LabShells &shells, const LabHost &host, Seconds timeout, const Clock &clock);

} // namespace gpudesk
