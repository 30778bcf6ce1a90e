#include "kernels/backends/Backends.h"

#include "kernels/backends/Nvml.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/backends/cpu/Processor.h"
#include "kernels/backends/cuda/CudaBackend.h"
#include "kernels/backends/cuda/CudaDevices.h"
#include "kernels/backends/cuda/CudaProperties.h"
#include "kernels/backends/opencl/OpenClBackend.h"
#include "kernels/backends/opencl/OpenClDevices.h"
#include "kernels/backends/opencl/OpenClProperties.h"

namespace kernels {
namespace {

std::vector<Device> devicesOf(BackendKind backend, const BackendOptions &options)
{
    switch (backend) {
    case BackendKind::Cuda:
        return findCudaDevices();
    case BackendKind::OpenCl:
        return findOpenClDevices(options);
    case BackendKind::Cpu:
        break;
    }
    return {describeProcessor(options.threads)};
}

} // namespace

std::vector<Device> findDevices(BackendKind backend, const BackendOptions &options)
{
    std::vector<Device> devices = devicesOf(backend, options);
    for (Device &device : devices)
        device.freeBytes = openSensors(device)->freeBytes();
    return devices;
}

Properties queryDevice(const Device &device, const BackendOptions &options)
{
    switch (device.backend) {
    case BackendKind::Cuda:
        return queryCudaDevice(device, options);
    case BackendKind::OpenCl:
        return queryOpenClDevice(device, options);
    case BackendKind::Cpu:
        break;
    }
    return {{"threads", translatable("Threads"), std::int64_t{device.computeUnits}},
            {"isa", translatable("Vector instructions"), nameOf(bestIsa())}};
}

std::unique_ptr<Backend> openBackend(const Device &device, const BackendOptions &options)
{
    switch (device.backend) {
    case BackendKind::Cuda:
        return std::make_unique<CudaBackend>(device, options);
    case BackendKind::OpenCl:
        return std::make_unique<OpenClBackend>(device, options);
    case BackendKind::Cpu:
        break;
    }
    return std::make_unique<CpuBackend>(device, bestIsa());
}

} // namespace kernels
