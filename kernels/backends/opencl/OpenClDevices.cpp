#include "kernels/backends/opencl/OpenClDevices.h"

#include "kernels/backends/SharedLibrary.h"
#include "kernels/backends/Text.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/Unsupported.h"
#include "kernels/backends/cpu/Processor.h"

#include <algorithm>
#include <cstdlib>

namespace kernels {
namespace {

using ListPlatforms = cl_int(cl_uint capacity, cl_platform_id *platforms, cl_uint *count);

void addPlatforms(std::vector<cl_platform_id> &platforms, ListPlatforms *list)
{
    cl_uint count = 0;
    if (!list || list(0, nullptr, &count) != CL_SUCCESS)
        return;
    std::vector<cl_platform_id> listed(count);
    if (list(count, listed.data(), nullptr) != CL_SUCCESS)
        return;
    for (cl_platform_id platform : listed) {
        if (std::find(platforms.begin(), platforms.end(), platform) == platforms.end())
            platforms.push_back(platform);
    }
}

/// Those that the system's loader knows, and NVIDIA's: containers often have its driver, but no ICD file that names it.
std::vector<cl_platform_id> findPlatforms()
{
    std::vector<cl_platform_id> platforms;
    if (const auto loader = SharedLibrary::open("libOpenCL.so.1"))
        addPlatforms(platforms, loader->find("clGetPlatformIDs"));
    if (const auto nvidia = SharedLibrary::openDriver("libnvidia-opencl.so.1")) {
        if (void *(*lookUp)(const char *) = nvidia->find("clGetExtensionFunctionAddress"))
            addPlatforms(platforms, SharedLibrary::Symbol{lookUp("clIcdGetPlatformIDsKHR")});
    }
    return platforms;
}

DeviceKind kindOf(const cl::Device &device)
{
    const cl_device_type type = device.getInfo<CL_DEVICE_TYPE>();
    if (type & CL_DEVICE_TYPE_GPU)
        return DeviceKind::Gpu;
    return type & CL_DEVICE_TYPE_CPU ? DeviceKind::Cpu : DeviceKind::Other;
}

std::vector<cl::Device> listDevices(const BackendOptions &options)
{
    // Hold PoCL to the threads that the CPU back end has. It renamed the variable in version 4.
    const std::string threads = std::to_string(describeProcessor(options.threads).computeUnits);
    for (const char *variable : {"POCL_MAX_PTHREAD_COUNT", "POCL_CPU_MAX_CU_COUNT"})
        setenv(variable, threads.c_str(), 0);

    std::vector<cl::Device> devices;
    for (cl_platform_id platform : findPlatforms()) {
        std::vector<cl::Device> found;
        cl::Platform(platform).getDevices(CL_DEVICE_TYPE_ALL, &found);
        devices.insert(devices.end(), found.begin(), found.end());
    }
    std::stable_partition(devices.begin(), devices.end(),
                          [](const cl::Device &device) { return kindOf(device) == DeviceKind::Gpu; });
    return devices;
}

/// A property from an extension, which the driver may not have.
template <typename Value>
std::optional<Value> extendedInfo(const cl::Device &device, cl_device_info name)
{
    Value value{};
    if (clGetDeviceInfo(device(), name, sizeof(value), &value, nullptr) != CL_SUCCESS)
        return std::nullopt;
    return value;
}

void addNvidiaDetails(const cl::Device &card, Device &device)
{
    // From cl_nv_device_attribute_query; the Khronos headers lack these three.
    constexpr cl_device_info pciBus = 0x4008;
    constexpr cl_device_info pciSlot = 0x4009;
    constexpr cl_device_info pciDomain = 0x400A;

    if (const auto uuid = extendedInfo<UuidBytes>(card, CL_DEVICE_UUID_KHR))
        device.uuid = formatUuid(*uuid);
    if (const auto bus = extendedInfo<cl_uint>(card, pciBus)) {
        device.pciBusId = formatPciBusId(extendedInfo<cl_uint>(card, pciDomain).value_or(0), *bus,
                                         extendedInfo<cl_uint>(card, pciSlot).value_or(0));
    }
    device.hasWatchdog = extendedInfo<cl_bool>(card, CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV).value_or(CL_FALSE) != CL_FALSE;
}

Device describeOpenClDevice(const cl::Device &source, int index)
{
    constexpr cl_uint nvidiaVendorId = 0x10DE;
    const cl::Platform platform(source.getInfo<CL_DEVICE_PLATFORM>());

    Device device;
    device.backend = BackendKind::OpenCl;
    device.index = index;
    device.kind = kindOf(source);
    device.name = source.getInfo<CL_DEVICE_NAME>();
    device.driver = text(platform.getInfo<CL_PLATFORM_NAME>(), ' ', source.getInfo<CL_DRIVER_VERSION>());
    device.memoryBytes = source.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>();
    device.computeUnits = static_cast<int>(source.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>());
    device.hasFp64 = source.getInfo<CL_DEVICE_EXTENSIONS>().find("cl_khr_fp64") != std::string::npos;
    if (source.getInfo<CL_DEVICE_VENDOR_ID>() == nvidiaVendorId)
        addNvidiaDetails(source, device);
    return device;
}

} // namespace

std::vector<Device> findOpenClDevices(const BackendOptions &options)
{
    std::vector<Device> devices;
    for (const cl::Device &device : listDevices(options))
        devices.push_back(describeOpenClDevice(device, static_cast<int>(devices.size())));
    if (devices.empty())
        throw Unsupported(
            translatable("No OpenCL driver on this host offers a device. For the processor, install PoCL."));
    return devices;
}

cl::Device openClDeviceAt(int index, const BackendOptions &options)
{
    const std::vector<cl::Device> devices = listDevices(options);
    if (static_cast<std::size_t>(index) >= devices.size())
        throw std::runtime_error(text("OpenCL no longer lists device ", index, '.'));
    return devices[index];
}

} // namespace kernels
