#include "kernels/backends/Device.h"

#include "kernels/backends/Text.h"

namespace kernels {

std::string nameOf(BackendKind backend)
{
    switch (backend) {
    case BackendKind::Cuda:
        return "cuda";
    case BackendKind::OpenCl:
        return "opencl";
    case BackendKind::Cpu:
        break;
    }
    return "cpu";
}

std::string Device::id() const
{
    return backend == BackendKind::Cpu ? nameOf(backend) : text(nameOf(backend), ':', index);
}

std::string formatUuid(const UuidBytes &bytes)
{
    std::string uuid = "GPU";
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const bool startsGroup = i == 0 || i == 4 || i == 6 || i == 8 || i == 10;
        uuid += (startsGroup ? "-" : "") + hexadecimal(bytes[i], 2);
    }
    return uuid;
}

std::string formatPciBusId(unsigned domain, unsigned bus, unsigned slot)
{
    return text(hexadecimal(domain, 4), ':', hexadecimal(bus, 2), ':', hexadecimal(slot, 2));
}

} // namespace kernels
