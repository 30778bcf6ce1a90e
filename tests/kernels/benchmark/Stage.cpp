#include "tests/kernels/benchmark/Stage.h"

#include "kernels/backends/Backends.h"
#include "kernels/backends/Unsupported.h"
#include "kernels/backends/cpu/CpuBackend.h"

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
    if (kind == BackendKind::Cpu && m_isa > bestIsa())
        throw Unsupported("This processor lacks " + nameOf(m_isa) + '.');
    backend = kind == BackendKind::Cpu ? std::make_unique<CpuBackend>(*device, m_isa) : openBackend(*device, {});
    std::cerr << device->id() << ": " << device->name << ", " << device->computeUnits << " units\n";
    return *backend;
}

} // namespace kernels::benchmark
