#include "kernels/runner/Commands.h"

#include "kernels/backends/EmbeddedFiles.h"
#include "kernels/backends/cuda/Nvrtc.h"
#include "kernels/runner/Bench.h"
#include "kernels/runner/DeviceChoice.h"
#include "kernels/runner/Messages.h"

#include <unistd.h>

namespace runner {
namespace {

using namespace kernels;

void bench(const Options &options, Attendant &attendant)
{
    const Inventory inventory = takeInventory(options, attendant);
    send(devicesMessage(inventory));

    const std::vector<Device> devices = chooseDevices(inventory, options);
    const std::vector<Step> steps = planSteps(devices, options);
    send(planMessage(steps.size(), devices, options));

    Bench bench(steps, options, attendant);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        send(startedMessage(index, steps[index]));
        send(bench.run(index));
    }
    send(doneMessage());
}

void compile(const Options &options)
{
    const Nvrtc nvrtc(CudaToolkit(options.architecture, CudaToolkit::anyDriver, options.backendOptions.cudaHome));
    for (const std::string &path : embeddedPaths(".cu"))
        send(compiledMessage(path, nvrtc.description(), nvrtc.compile(Program::bundled(path)).size()));
    send(doneMessage());
}

} // namespace

void runCommand(const Options &options)
{
    constexpr Seconds sixMissedHeartbeats(30);
    Attendant attendant = options.attended ? Attendant(STDIN_FILENO, sixMissedHeartbeats) : Attendant();
    switch (options.command) {
    case Command::Workloads:
        return send(workloadsMessage(allWorkloads()));
    case Command::Devices:
        return send(devicesMessage(takeInventory(options, attendant)));
    case Command::Bench:
        return bench(options, attendant);
    case Command::Compile:
        return compile(options);
    }
}

} // namespace runner
