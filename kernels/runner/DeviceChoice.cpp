#include "kernels/runner/DeviceChoice.h"

#include "kernels/backends/Lists.h"
#include "kernels/backends/Text.h"
#include "kernels/runner/Refusal.h"

#include <set>

namespace runner {
namespace {

using namespace kernels;
using Devices = std::vector<Device>;

template <typename Condition>
Devices devicesWhere(const Devices &devices, Condition condition)
{
    Devices matching;
    std::copy_if(devices.begin(), devices.end(), std::back_inserter(matching), condition);
    return matching;
}

/// The devices that go by this id or UUID.
template <typename NameOf>
Devices devicesNamed(const Devices &devices, const std::string &what, const std::string &name, NameOf nameOfDevice)
{
    Devices named = devicesWhere(devices, [&](const Device &device) { return nameOfDevice(device) == name; });
    if (!named.empty())
        return named;

    std::set<std::string> names;
    for (const Device &device : devices) {
        if (const std::optional<std::string> known = nameOfDevice(device))
            names.insert(*known);
    }
    const std::string advice = names.empty() ? "Neither CUDA nor OpenCL finds an NVIDIA card here."
                                             : text("Choose from: ", join({names.begin(), names.end()}), '.');
    throw BadArguments(text("There is no ", what, " '", name, "'. ", advice));
}

/// The first GPU through every back end that reaches it; with no GPU, the first OpenCL device.
Devices defaultDevices(const Devices &devices)
{
    const Devices gpus = devicesWhere(devices, [](const Device &device) { return device.kind == DeviceKind::Gpu; });
    const Devices others =
        devicesWhere(devices, [](const Device &device) { return device.backend != BackendKind::Cpu; });
    if (others.empty())
        return {};
    const Device &first = gpus.empty() ? others.front() : gpus.front();
    return first.uuid ? devicesWhere(devices, [&](const Device &device) { return device.uuid == first.uuid; })
                      : Devices{first};
}

Refusal lackOfDevice(std::string message, const Inventory &inventory, const std::vector<BackendKind> &backends)
{
    for (const UnavailableBackend &missing : inventory.unavailable) {
        if (contains(backends, missing.backend))
            message += ' ' + missing.reason;
    }
    return {"no-device", message};
}

} // namespace

Devices chooseDevices(const Inventory &inventory, const Options &options)
{
    const Devices &all = inventory.devices;
    Devices chosen;
    std::set<std::string> taken;
    const auto add = [&](const Devices &devices) {
        for (const Device &device : devices) {
            if (contains(options.backends, device.backend) && taken.insert(device.id()).second)
                chosen.push_back(device);
        }
    };

    add(devicesWhere(all, [](const Device &device) { return device.backend == BackendKind::Cpu; }));
    for (const std::string &uuid : options.gpus)
        add(devicesNamed(all, "GPU", uuid, [](const Device &device) { return device.uuid; }));
    for (const std::string &id : options.devices)
        add(devicesNamed(all, "device", id, [](const Device &device) { return device.id(); }));
    if (options.gpus.empty() && options.devices.empty())
        add(defaultDevices(
            devicesWhere(all, [&](const Device &device) { return contains(options.backends, device.backend); })));

    if (chosen.empty())
        throw lackOfDevice("No device is left to run on.", inventory, options.backends);
    if (const std::optional<OwnKernel> &own = options.selection.ownKernel;
        own && devicesWhere(chosen, [&](const Device &device) { return device.backend == own->backend; }).empty()) {
        const char *language = own->backend == BackendKind::Cuda ? "CUDA" : "OpenCL";
        throw lackOfDevice(text(own->file, " is ", language, ", but the run has no ", language, " device."), inventory,
                           {own->backend});
    }
    return chosen;
}

} // namespace runner
