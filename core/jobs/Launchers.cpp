#include "core/jobs/Launchers.h"

#include "core/jobs/PlainLauncher.h"

namespace gpudesk {

std::unique_ptr<Launcher> makeLauncher(LabShells &shells, const LabHost &host, Seconds timeout, const Clock &clock)
{
    return std::make_unique<PlainLauncher>(shells, host, timeout, clock);
}

} // namespace gpudesk
