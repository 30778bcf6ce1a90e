#include "kernels/backends/cuda/CudaProperties.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/Translatable.h"
#include "kernels/backends/Unsupported.h"
#include "kernels/backends/cuda/CudaDevices.h"
#include "kernels/backends/cuda/CudaDriver.h"
#include "kernels/backends/cuda/Nvrtc.h"

namespace kernels {
namespace {

std::optional<Property::Value> readAttribute(const CudaDriver &cuda, int card, const CudaAttribute &attribute)
{
    Property::Numbers numbers;
    for (int i = 0; i < std::max(attribute.count, 1); ++i) {
        int value = 0;
        const auto which = static_cast<CudaDriver::Attribute>(attribute.number + i);
        if (cuda.deviceGetAttribute(&value, which, card) != CudaDriver::Success)
            return std::nullopt;
        numbers.push_back(value);
    }
    if (attribute.count == CudaAttribute::flag)
        return numbers.front() != 0;
    return attribute.count == 1 ? Property::Value(numbers.front()) : numbers;
}

/// The driver does not tell; these are from the CUDA programming guide's table of throughputs.
std::optional<std::int64_t> coresPerMultiprocessor(int architecture)
{
    constexpr int newestKnown = 121;
    if (architecture > newestKnown)
        return std::nullopt;
    if (architecture < 50)
        return 192;
    return architecture == 60 || (architecture >= 70 && architecture <= 80) ? 64 : 128;
}

std::string computeModeOf(const CudaDriver &cuda, int card)
{
    const char *modes[] = {"default", "exclusive thread", "prohibited", "exclusive process"};
    const auto mode = static_cast<std::size_t>(cuda.attribute(card, CudaDriver::ComputeMode));
    return mode < std::size(modes) ? modes[mode] : std::to_string(mode);
}

/// The cards whose memory this one can reach directly.
std::string peersOf(const CudaDriver &cuda, int card)
{
    std::vector<std::string> peers;
    for (const Device &other : findCudaDevices()) {
        int can = 0;
        if (cuda.deviceCanAccessPeer(&can, card, cudaDeviceAt(other.index)) == CudaDriver::Success && can)
            peers.push_back(other.id());
    }
    return peers.empty() ? "none" : join(peers);
}

std::string toolkitFor(const CudaDriver &cuda, int card, const BackendOptions &options)
{
    try {
        int major = 0;
        int minor = 0;
        Nvrtc(CudaToolkit(cuda.architecture(card), cuda.version(), options.cudaHome)).version(&major, &minor);
        return text(major, '.', minor);
    } catch (const Unsupported &) {
        return "none";
    }
}

} // namespace

const std::vector<CudaAttribute> &cudaAttributes()
{
    constexpr int flag = CudaAttribute::flag;
    static const std::vector<CudaAttribute> attributes{
        {"multiprocessor_count", translatable("Multiprocessors"), 16},
        {"clock_rate", translatable("Highest clock"), 13, 1, "kHz"},
        {"memory_clock_rate", translatable("Memory clock"), 36, 1, "kHz"},
        {"global_memory_bus_width", translatable("Memory bus"), 37, 1, "bits"},
        {"single_to_double_precision_perf_ratio", translatable("FP32 rate over FP64 rate"), 87},
        {"l2_cache_size", translatable("Second-level cache"), 38, 1, "bytes"},
        {"total_constant_memory", translatable("Constant memory"), 9, 1, "bytes"},
        {"max_shared_memory_per_block", translatable("Shared memory of a block"), 8, 1, "bytes"},
        {"max_shared_memory_per_block_optin", translatable("Shared memory of a block, on request"), 97, 1, "bytes"},
        {"max_shared_memory_per_multiprocessor", translatable("Shared memory of a multiprocessor"), 81, 1, "bytes"},
        {"max_registers_per_block", translatable("Registers of a block"), 12},
        {"max_registers_per_multiprocessor", translatable("Registers of a multiprocessor"), 82},
        {"warp_size", translatable("Warp size (SIMD width)"), 10},
        {"max_threads_per_block", translatable("Most threads in a block"), 1},
        {"max_threads_per_multiprocessor", translatable("Most threads in a multiprocessor"), 39},
        {"max_blocks_per_multiprocessor", translatable("Most blocks in a multiprocessor"), 106},
        {"max_block_dim", translatable("Largest block"), 2, 3},
        {"max_grid_dim", translatable("Largest grid"), 5, 3},
        {"max_pitch", translatable("Largest memory pitch"), 11, 1, "bytes"},
        {"maximum_texture1d", translatable("Largest 1D texture"), 21},
        {"maximum_texture2d", translatable("Largest 2D texture"), 22, 2},
        {"maximum_texture3d", translatable("Largest 3D texture"), 24, 3},
        {"maximum_texture1d_layered", translatable("Largest layered 1D texture, and its layers"), 42, 2},
        {"maximum_texture2d_layered", translatable("Largest layered 2D texture, and its layers"), 27, 3},
        {"texture_alignment", translatable("Texture alignment"), 14, 1, "bytes"},
        {"surface_alignment", translatable("Surface alignment"), 30, 1, "bytes"},
        {"gpu_overlap", translatable("Copies while a kernel runs"), 15, flag},
        {"async_engine_count", translatable("Copy engines"), 40},
        {"concurrent_kernels", translatable("Runs kernels side by side"), 31, flag},
        {"kernel_exec_timeout", translatable("Time limit on kernels"), 17, flag},
        {"integrated", translatable("Shares the host's memory"), 18, flag},
        {"can_map_host_memory", translatable("Maps pinned host memory"), 19, flag},
        {"ecc_enabled", translatable("Error correction (ECC)"), 32, flag},
        {"unified_addressing", translatable("Unified addressing"), 41, flag},
        {"managed_memory", translatable("Managed memory"), 83, flag},
        {"compute_preemption_supported", translatable("Compute preemption"), 90, flag},
        {"cooperative_launch", translatable("Cooperative launch"), 95, flag},
        {"cooperative_multi_device_launch", translatable("Cooperative launch on several cards"), 96, flag},
        {"pci_domain_id", translatable("PCI domain"), 50},
        {"pci_bus_id", translatable("PCI bus"), 33},
        {"pci_device_id", translatable("PCI slot"), 34},
    };
    return attributes;
}

Properties queryCudaDevice(const Device &device, const BackendOptions &options)
{
    const CudaDriver &cuda = CudaDriver::instance();
    const int card = cudaDeviceAt(device.index);
    const int architecture = cuda.architecture(card);
    Properties properties{
        {"compute_capability", translatable("Compute capability"), text(architecture / 10, '.', architecture % 10)},
        {"driver_cuda_version", translatable("Newest CUDA that the driver runs"), cuda.versionText()},
        {"toolkit_version", translatable("CUDA Toolkit that suits the card"), toolkitFor(cuda, card, options)},
        {"compute_mode", translatable("Compute mode"), computeModeOf(cuda, card)},
        {"peers", translatable("Direct access to"), peersOf(cuda, card)},
    };
    if (const std::optional<std::int64_t> cores = coresPerMultiprocessor(architecture)) {
        properties.push_back({"cores", translatable("CUDA cores"), *cores * device.computeUnits});
        properties.push_back({"cores_per_multiprocessor", translatable("CUDA cores of a multiprocessor"), *cores});
    }
    for (const CudaAttribute &attribute : cudaAttributes()) {
        if (const std::optional<Property::Value> value = readAttribute(cuda, card, attribute))
            properties.push_back({attribute.key, attribute.label, *value, attribute.unit});
    }
    return properties;
}

} // namespace kernels
