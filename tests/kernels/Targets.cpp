#include "tests/kernels/Targets.h"

#include "kernels/backends/Backends.h"
#include "kernels/backends/Unsupported.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "kernels/backends/cpu/Processor.h"

namespace kernels::test {
namespace {

std::unique_ptr<Backend> openCpuWith(Isa isa)
{
    constexpr int threadsThatDivideNothing = 3;
    if (isa > bestIsa())
        throw Unsupported("This processor lacks " + nameOf(isa) + '.');
    return std::make_unique<CpuBackend>(describeProcessor(threadsThatDivideNothing), isa);
}

Device firstDevice(BackendKind backend, DeviceKind kind)
{
    for (const Device &device : findDevices(backend, {})) {
        if (device.kind == kind)
            return device;
    }
    throw Unsupported("No such " + nameOf(backend) + " device is on this machine.");
}

/// With so few multiprocessors, small problems already take the tiles that are meant for large ones.
std::unique_ptr<Backend> openAsSmallGpu(Device device, const BackendOptions &options = {})
{
    device.kind = DeviceKind::Gpu;
    device.computeUnits = 4;
    return openBackend(device, options);
}

std::unique_ptr<Backend> openCuda(const BackendOptions &options)
{
    return openAsSmallGpu(firstDevice(BackendKind::Cuda, DeviceKind::Gpu), options);
}

/// GPUDESK_TEST_CUDA_HOME names another toolkit to take NVRTC and cuBLAS from.
BackendOptions withNvrtc()
{
    const char *home = std::getenv("GPUDESK_TEST_CUDA_HOME");
    return {0, true, home ? home : ""};
}

} // namespace

std::vector<Target> allTargets()
{
    return {
        {"CpuBaseline", [] { return openCpuWith(Isa::Baseline); }},
        {"CpuAvx2", [] { return openCpuWith(Isa::Avx2); }},
        {"CpuAvx512", [] { return openCpuWith(Isa::Avx512); }},
        {"CudaEmbedded", [] { return openCuda({}); }},
        {"CudaNvrtc", [] { return openCuda(withNvrtc()); }},
        {"OpenClProcessor", [] { return openBackend(firstDevice(BackendKind::OpenCl, DeviceKind::Cpu), {}); }},
        // Without a card, the processor poses as one, so that the GPU kernels are run all the same.
        {"OpenClGpu", [] { return openAsSmallGpu(findDevices(BackendKind::OpenCl, {}).front()); }},
    };
}

std::vector<Target> gridTargets()
{
    std::vector<Target> targets;
    for (const Target &target : allTargets()) {
        if (target.name == "CudaEmbedded" || target.name == "OpenClGpu")
            targets.push_back(target);
    }
    return targets;
}

void OnEachTarget::SetUp()
{
    try {
        m_backend = GetParam().open();
    } catch (const Unsupported &lack) {
        GTEST_SKIP() << lack.what();
    }
}

std::unique_ptr<Backend> openCpu()
{
    return openBackend(describeProcessor(1), {});
}

} // namespace kernels::test
