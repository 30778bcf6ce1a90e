#include "kernels/runner/DeviceChoice.h"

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

bool isWanted(BackendKind backend, const Options &options)
{
    return std::find(options.backends.begin(), options.backends.end(), backend) != options.backends.end();
}

Refusal nothingToRunOn(const Inventory &inventory, const Options &options)
{
    std::string message = "No device is left to run on.";
    for (const UnavailableBackend &missing : inventory.unavailable) {
        if (isWanted(missing.backend, options))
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
            if (isWanted(device.backend, options) && taken.insert(device.id()).second)
                chosen.push_back(device);
        }
    };

    add(devicesWhere(all, [](const Device &device) { return device.backend == BackendKind::Cpu; }));
    for (const std::string &uuid : options.gpus)
        add(devicesNamed(all, "GPU", uuid, [](const Device &device) { return device.uuid; }));
    for (const std::string &id : options.devices)
        add(devicesNamed(all, "device", id, [](const Device &device) { return device.id(); }));
    if (options.gpus.empty() && options.devices.empty())
        add(defaultDevices(devicesWhere(all, [&](const Device &device) { return isWanted(device.backend, options); })));

    if (chosen.empty())
        throw nothingToRunOn(inventory, options);
    return chosen;
}

} // namespace runner
