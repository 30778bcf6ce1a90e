#include "core/jobs/Launchers.h"

#include "core/jobs/GridEngineLauncher.h"
#include "core/jobs/PlainLauncher.h"
#include "core/jobs/SlurmLauncher.h"

namespace gpudesk {

std::unique_ptr<Launcher> makeLauncher(LabShells &shells, const LabHost &host, Seconds timeout, const Clock &clock)
{
    if (host.scheduler == Scheduler::Slurm)
        return std::make_unique<SlurmLauncher>(shells, host, timeout);
    if (host.scheduler == Scheduler::GridEngine)
        return std::make_unique<GridEngineLauncher>(shells, host, timeout);
    return std::make_unique<PlainLauncher>(shells, host, timeout, clock);
}

} // namespace gpudesk
