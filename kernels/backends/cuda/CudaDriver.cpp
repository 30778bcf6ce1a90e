#include "kernels/backends/cuda/CudaDriver.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/Unsupported.h"

#include <cstdlib>

namespace kernels {
namespace {

SharedLibrary loadCudaDriver()
{
    // Number the cards as nvidia-smi does, unless somebody has already chosen among them by CUDA's own numbers.
    if (!std::getenv("CUDA_VISIBLE_DEVICES"))
        setenv("CUDA_DEVICE_ORDER", "PCI_BUS_ID", 0);
    if (auto library = SharedLibrary::openDriver("libcuda.so.1"))
        return *library;
    throw Unsupported(translatable("NVIDIA's driver (libcuda.so.1) is not installed on this host."));
}

} // namespace

CudaDriver::CudaDriver() : m_library(loadCudaDriver())
{
    const Result result = init(0);
    if (result == NoDevice)
        throw Unsupported(translatable("NVIDIA's driver finds no card."));
    if (result != Success)
        throw Unsupported(text("NVIDIA's driver does not start: ", describe(result), '.'));
}

const CudaDriver &CudaDriver::instance()
{
    static const CudaDriver driver;
    return driver;
}

std::string CudaDriver::describe(Result result) const
{
    const char *description = nullptr;
    getErrorString(result, &description);
    return text(description ? description : "unknown error", " (", result, ')');
}

void CudaDriver::check(Result result, const std::string &action) const
{
    if (result == OutOfMemory)
        throw Unsupported(text("The card has too little free memory to ", action, '.'));
    if (result != Success)
        throw std::runtime_error(text("CUDA could not ", action, ": ", describe(result), '.'));
}

int CudaDriver::attribute(int device, Attribute which) const
{
    int value = 0;
    check(deviceGetAttribute(&value, which, device), "query the card");
    return value;
}

int CudaDriver::architecture(int device) const
{
    return 10 * attribute(device, CapabilityMajor) + attribute(device, CapabilityMinor);
}

int CudaDriver::version() const
{
    int number = 0;
    check(driverGetVersion(&number), "tell its version");
    return number;
}

std::string CudaDriver::versionText() const
{
    return text(version() / 1000, '.', version() % 1000 / 10);
}

} // namespace kernels
