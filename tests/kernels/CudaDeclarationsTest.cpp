// Our own declarations of NVIDIA's libraries against the real headers. It is built where those exist, and fails by not
// compiling.

#include "kernels/backends/cuda/Cublas.h"
#include "kernels/backends/cuda/CudaDriver.h"
#include "kernels/backends/cuda/Cufft.h"
#include "kernels/backends/cuda/Nvrtc.h"
#include "tests/kernels/Declarations.h"

#include <cublas_v2.h>
#include <cuda.h>
#include <cufft.h>
#include <nvrtc.h>

namespace kernels::test {
namespace {

static_assert(callsAlike(&CudaDriver::init, &cuInit));
static_assert(callsAlike(&CudaDriver::getErrorString, &cuGetErrorString));
static_assert(callsAlike(&CudaDriver::driverGetVersion, &cuDriverGetVersion));
static_assert(callsAlike(&CudaDriver::deviceGetCount, &cuDeviceGetCount));
static_assert(callsAlike(&CudaDriver::deviceGet, &cuDeviceGet));
static_assert(callsAlike(&CudaDriver::deviceGetName, &cuDeviceGetName));
static_assert(callsAlike(&CudaDriver::deviceGetUuid, &cuDeviceGetUuid));
static_assert(callsAlike(&CudaDriver::deviceGetAttribute, &cuDeviceGetAttribute));
static_assert(callsAlike(&CudaDriver::deviceTotalMem, &cuDeviceTotalMem_v2));
static_assert(callsAlike(&CudaDriver::deviceCanAccessPeer, &cuDeviceCanAccessPeer));
static_assert(callsAlike(&CudaDriver::primaryCtxRetain, &cuDevicePrimaryCtxRetain));
static_assert(callsAlike(&CudaDriver::primaryCtxRelease, &cuDevicePrimaryCtxRelease));
static_assert(callsAlike(&CudaDriver::ctxSetCurrent, &cuCtxSetCurrent));
static_assert(callsAlike(&CudaDriver::ctxSynchronize, &cuCtxSynchronize));
static_assert(callsAlike(&CudaDriver::memGetInfo, &cuMemGetInfo_v2));
static_assert(callsAlike(&CudaDriver::memAlloc, &cuMemAlloc_v2));
static_assert(callsAlike(&CudaDriver::memFree, &cuMemFree_v2));
static_assert(callsAlike(&CudaDriver::memAllocHost, &cuMemAllocHost_v2));
static_assert(callsAlike(&CudaDriver::memFreeHost, &cuMemFreeHost));
static_assert(callsAlike(&CudaDriver::memcpyHtoD, &cuMemcpyHtoDAsync_v2));
static_assert(callsAlike(&CudaDriver::memcpyDtoH, &cuMemcpyDtoHAsync_v2));
static_assert(callsAlike(&CudaDriver::memcpyDtoD, &cuMemcpyDtoDAsync_v2));
static_assert(callsAlike(&CudaDriver::memsetD8, &cuMemsetD8Async));
static_assert(callsAlike(&CudaDriver::moduleLoadData, &cuModuleLoadData));
static_assert(callsAlike(&CudaDriver::moduleUnload, &cuModuleUnload));
static_assert(callsAlike(&CudaDriver::moduleGetFunction, &cuModuleGetFunction));
static_assert(callsAlike(&CudaDriver::launchKernel, &cuLaunchKernel));
static_assert(callsAlike(&CudaDriver::eventCreate, &cuEventCreate));
static_assert(callsAlike(&CudaDriver::eventDestroy, &cuEventDestroy_v2));
static_assert(callsAlike(&CudaDriver::eventRecord, &cuEventRecord));
static_assert(callsAlike(&CudaDriver::eventElapsedTime, &cuEventElapsedTime));
static_assert(sizeof(UuidBytes) == sizeof(CUuuid));

static_assert(callsAlike(&Nvrtc::version, &nvrtcVersion));
static_assert(callsAlike(&Nvrtc::getErrorString, &nvrtcGetErrorString));
static_assert(callsAlike(&Nvrtc::getNumSupportedArchs, &nvrtcGetNumSupportedArchs));
static_assert(callsAlike(&Nvrtc::getSupportedArchs, &nvrtcGetSupportedArchs));
static_assert(callsAlike(&Nvrtc::createProgram, &nvrtcCreateProgram));
static_assert(callsAlike(&Nvrtc::destroyProgram, &nvrtcDestroyProgram));
static_assert(callsAlike(&Nvrtc::compileProgram, &nvrtcCompileProgram));
static_assert(callsAlike(&Nvrtc::Output::getSize, &nvrtcGetProgramLogSize));
static_assert(callsAlike(&Nvrtc::Output::get, &nvrtcGetProgramLog));
static_assert(callsAlike(&Nvrtc::Output::getSize, &nvrtcGetCUBINSize));
static_assert(callsAlike(&Nvrtc::Output::get, &nvrtcGetCUBIN));
static_assert(callsAlike(&Nvrtc::Output::getSize, &nvrtcGetPTXSize));
static_assert(callsAlike(&Nvrtc::Output::get, &nvrtcGetPTX));

static_assert(callsAlike(&Cublas::create, &cublasCreate_v2));
static_assert(callsAlike(&Cublas::destroy, &cublasDestroy_v2));
static_assert(callsAlike(&Cublas::getVersion, &cublasGetVersion_v2));
static_assert(callsAlike(&Cublas::setMathMode, &cublasSetMathMode));
static_assert(callsAlike(&Cublas::geam, &cublasSgeam));
static_assert(haveOneShape<Cublas::Gemm<float>, decltype(cublasSgemm_v2)>);
static_assert(haveOneShape<Cublas::Gemm<double>, decltype(cublasDgemm_v2)>);

static_assert(callsAlike(&Cufft::makePlan, &cufftPlan1d));
static_assert(callsAlike(&Cufft::destroyPlan, &cufftDestroy));
static_assert(callsAlike(&Cufft::execute, &cufftExecC2C));
static_assert(callsAlike(&Cufft::getProperty, &cufftGetProperty));
static_assert(sizeof(Cufft::Point) == sizeof(cufftComplex));

static_assert(CudaDriver::Success == int{CUDA_SUCCESS});
static_assert(CudaDriver::OutOfMemory == int{CUDA_ERROR_OUT_OF_MEMORY});
static_assert(CudaDriver::NoDevice == int{CUDA_ERROR_NO_DEVICE});
static_assert(CudaDriver::MultiprocessorCount == int{CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT});
static_assert(CudaDriver::KernelTimeout == int{CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT});
static_assert(CudaDriver::PciBus == int{CU_DEVICE_ATTRIBUTE_PCI_BUS_ID});
static_assert(CudaDriver::PciDevice == int{CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID});
static_assert(CudaDriver::L2CacheBytes == int{CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE});
static_assert(CudaDriver::PciDomain == int{CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID});
static_assert(CudaDriver::CapabilityMajor == int{CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR});
static_assert(CudaDriver::CapabilityMinor == int{CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR});
static_assert(CudaDriver::Fp32OverFp64Rate == int{CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO});
static_assert(Cublas::Success == int{CUBLAS_STATUS_SUCCESS});
static_assert(Cublas::AllocationFailed == int{CUBLAS_STATUS_ALLOC_FAILED});
static_assert(Cublas::noTranspose == int{CUBLAS_OP_N});
static_assert(Cublas::withTranspose == int{CUBLAS_OP_T});
static_assert(Cublas::defaultMath == int{CUBLAS_DEFAULT_MATH});
static_assert(Cufft::Success == int{CUFFT_SUCCESS});
static_assert(Cufft::AllocationFailed == int{CUFFT_ALLOC_FAILED});
static_assert(Cufft::MajorVersion == int{MAJOR_VERSION});
static_assert(Cufft::MinorVersion == int{MINOR_VERSION});
static_assert(Cufft::PatchLevel == int{PATCH_LEVEL});
static_assert(Cufft::complexToComplex == int{CUFFT_C2C});
static_assert(Cufft::forward == CUFFT_FORWARD);

} // namespace
} // namespace kernels::test
