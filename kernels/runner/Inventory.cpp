#include "kernels/runner/Inventory.h"

#include "kernels/backends/Backends.h"
#include "kernels/runner/ChildProcess.h"
#include "kernels/runner/Messages.h"

namespace runner {

using namespace kernels;

Inventory takeInventory(const Options &options, Attendant &attendant)
{
    // Without its persistence daemon, NVIDIA's driver takes a few seconds to start each card.
    const Seconds deadline = options.deadline.value_or(Seconds(45));

    Inventory inventory;
    for (const BackendKind backend : allBackends) {
        const auto job = [&] {
            std::vector<Device> devices = findDevices(backend, options.backendOptions);
            for (Device &device : devices) {
                if (options.command == Command::Devices)
                    device.properties = queryDevice(device, options.backendOptions);
            }
            return encodeDevices(devices);
        };
        const Outcome outcome = runInChild(job, deadline, attendant);
        if (outcome.kind == Outcome::Kind::Done) {
            const std::vector<Device> found = decodeDevices(outcome.text);
            inventory.devices.insert(inventory.devices.end(), found.begin(), found.end());
        } else {
            const bool failed = outcome.kind == Outcome::Kind::Failed;
            inventory.unavailable.push_back(
                {backend, (failed ? "The driver did not list its devices. " : "") + outcome.text});
        }
    }
    shareUuids(inventory.devices);
    return inventory;
}

void shareUuids(std::vector<Device> &devices)
{
    for (Device &device : devices) {
        for (const Device &twin : devices) {
            if (!device.uuid && device.pciBusId && device.pciBusId == twin.pciBusId)
                device.uuid = twin.uuid;
        }
    }
}

} // namespace runner
