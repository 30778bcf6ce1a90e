#pragma once

#include "kernels/backends/Device.h"
#include "kernels/backends/SharedLibrary.h"

#include <cstddef>

namespace kernels {

/// The part of cuda.h that we use, declared here so that the runner builds without a CUDA Toolkit. Each call is looked
/// up by the oldest name with this signature: newer headers rename some to symbols that old drivers lack.
class CudaDriver
{
    SharedLibrary m_library;
    CudaDriver();

public:
    enum Result : int { Success = 0, OutOfMemory = 2, NoDevice = 100 };
    enum Attribute : int {
        MultiprocessorCount = 16,
        KernelTimeout = 17,
        ComputeMode = 20,
        PciBus = 33,
        PciDevice = 34,
        L2CacheBytes = 38,
        PciDomain = 50,
        CapabilityMajor = 75,
        CapabilityMinor = 76,
        Fp32OverFp64Rate = 87,
    };
    using Context = struct ContextHandle *;
    using Event = struct EventHandle *;
    using Function = struct FunctionHandle *;
    using Module = struct ModuleHandle *;
    using Stream = struct StreamHandle *;

    /// Loads and initialises the driver on first use. Throws Unsupported, with the reason, where that fails.
    static const CudaDriver &instance();

    std::string describe(Result result) const;
    /// Throws unless the result is Success. `action` completes "CUDA could not ...".
    void check(Result result, const std::string &action) const;

    int attribute(int device, Attribute which) const;
    /// 61 for sm_61.
    int architecture(int device) const;
    /// The newest CUDA that the driver runs: 11070 for 11.7.
    int version() const;
    /// "11.7".
    std::string versionText() const;

    Result (*init)(unsigned flags) = m_library.require("cuInit");
    Result (*getErrorString)(Result, const char **) = m_library.require("cuGetErrorString");
    Result (*driverGetVersion)(int *) = m_library.require("cuDriverGetVersion");

    Result (*deviceGetCount)(int *) = m_library.require("cuDeviceGetCount");
    Result (*deviceGet)(int *device, int index) = m_library.require("cuDeviceGet");
    Result (*deviceGetName)(char *, int size, int device) = m_library.require("cuDeviceGetName");
    Result (*deviceGetUuid)(UuidBytes *, int device) = m_library.require("cuDeviceGetUuid");
    Result (*deviceGetAttribute)(int *, Attribute, int device) = m_library.require("cuDeviceGetAttribute");
    Result (*deviceTotalMem)(std::size_t *, int device) = m_library.require("cuDeviceTotalMem_v2");
    Result (*deviceCanAccessPeer)(int *, int device, int peer) = m_library.require("cuDeviceCanAccessPeer");

    Result (*primaryCtxRetain)(Context *, int device) = m_library.require("cuDevicePrimaryCtxRetain");
    Result (*primaryCtxRelease)(int device) = m_library.require("cuDevicePrimaryCtxRelease");
    Result (*ctxSetCurrent)(Context) = m_library.require("cuCtxSetCurrent");
    Result (*ctxSynchronize)() = m_library.require("cuCtxSynchronize");

    Result (*memGetInfo)(std::size_t *free, std::size_t *total) = m_library.require("cuMemGetInfo_v2");
    Result (*memAlloc)(void **, std::size_t) = m_library.require("cuMemAlloc_v2");
    Result (*memFree)(void *) = m_library.require("cuMemFree_v2");
    Result (*memAllocHost)(void **, std::size_t) = m_library.require("cuMemAllocHost_v2");
    Result (*memFreeHost)(void *) = m_library.require("cuMemFreeHost");
    Result (*memcpyHtoD)(void *to, const void *from, std::size_t, Stream) = m_library.require("cuMemcpyHtoDAsync_v2");
    Result (*memcpyDtoH)(void *to, const void *from, std::size_t, Stream) = m_library.require("cuMemcpyDtoHAsync_v2");
    Result (*memcpyDtoD)(void *to, const void *from, std::size_t, Stream) = m_library.require("cuMemcpyDtoDAsync_v2");
    Result (*memsetD8)(void *, unsigned char, std::size_t, Stream) = m_library.require("cuMemsetD8Async");

    Result (*moduleLoadData)(Module *, const void *image) = m_library.require("cuModuleLoadData");
    Result (*moduleUnload)(Module) = m_library.require("cuModuleUnload");
    Result (*moduleGetFunction)(Function *, Module, const char *) = m_library.require("cuModuleGetFunction");
    Result (*launchKernel)(Function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX, unsigned blockY,
                           unsigned blockZ, unsigned sharedBytes, Stream, void **arguments,
                           void **extra) = m_library.require("cuLaunchKernel");

    Result (*eventCreate)(Event *, unsigned flags) = m_library.require("cuEventCreate");
    Result (*eventDestroy)(Event) = m_library.require("cuEventDestroy_v2");
    Result (*eventRecord)(Event, Stream) = m_library.require("cuEventRecord");
    Result (*eventElapsedTime)(float *milliseconds, Event, Event) = m_library.require("cuEventElapsedTime");
};

} // namespace kernels
