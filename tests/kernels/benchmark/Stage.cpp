#include "tests/kernels/benchmark/Stage.h"

#include "kernels/backends/Backends.h"
#include "kernels/backends/Unsupported.h"

#include <algorithm>
#include <iostream>

namespace kernels::benchmark {

Backend &Stage::open(BackendKind kind)
{
    std::unique_ptr<Backend> &backend = m_backends[kind];
    if (backend)
        return *backend;
    const std::vector<Device> devices = findDevices(kind, {});
    const auto device = std::find_if(devices.begin(), devices.end(), [kind](const Device &each) {
        return kind == BackendKind::Cpu || each.kind == DeviceKind::Gpu;
    });
    if (device == devices.end())
        throw Unsupported("No GPU has this back end.");
    backend = openBackend(*device, {});
    std::cerr << device->id() << ": " << device->name << ", " << device->computeUnits << " units\n";
    return *backend;
}

} // namespace kernels::benchmark
