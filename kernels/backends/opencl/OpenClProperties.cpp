#include "kernels/backends/opencl/OpenClProperties.h"

#include "kernels/backends/Translatable.h"
#include "kernels/backends/opencl/OpenClDevices.h"

namespace kernels {
namespace {

/// Collects what a device answers. The type of each call is the one that the specification gives.
class OpenClQuery
{
public:
    explicit OpenClQuery(cl::Device device) : m_device(std::move(device)) {}

    template <typename Number>
    void number(cl_device_info name, const char *key, const char *label, const char *unit = "")
    {
        if (const auto value = read<Number>(name))
            properties.push_back({key, label, static_cast<std::int64_t>(*value), unit});
    }

    void flag(cl_device_info name, const char *key, const char *label)
    {
        if (const auto value = read<cl_bool>(name))
            properties.push_back({key, label, *value != CL_FALSE});
    }

    void words(cl_device_info name, const char *key, const char *label)
    {
        if (const auto value = read<std::string>(name))
            properties.push_back({key, label, *value});
    }

    void sizes(cl_device_info name, const char *key, const char *label)
    {
        if (const auto value = read<std::vector<std::size_t>>(name))
            properties.push_back({key, label, Property::Numbers(value->begin(), value->end())});
    }

    Properties properties;

private:
    template <typename Value>
    std::optional<Value> read(cl_device_info name) const
    {
        Value value{};
        return m_device.getInfo(name, &value) == CL_SUCCESS ? std::optional(value) : std::nullopt;
    }

    cl::Device m_device;
};

} // namespace

Properties queryOpenClDevice(const Device &device, const BackendOptions &options)
{
    const cl::Device source = openClDeviceAt(device.index, options);
    const cl::Platform platform(source.getInfo<CL_DEVICE_PLATFORM>());
    const bool hasOwnLocalMemory = source.getInfo<CL_DEVICE_LOCAL_MEM_TYPE>() == CL_LOCAL;

    OpenClQuery query(source);
    query.properties = {
        {"platform_name", translatable("Platform"), platform.getInfo<CL_PLATFORM_NAME>()},
        {"platform_version", translatable("Platform version"), platform.getInfo<CL_PLATFORM_VERSION>()}};
    query.words(CL_DEVICE_VENDOR, "vendor", translatable("Vendor"));
    query.words(CL_DEVICE_VERSION, "version", translatable("OpenCL version"));
    query.words(CL_DEVICE_OPENCL_C_VERSION, "opencl_c_version", translatable("OpenCL C version"));
    query.words(CL_DEVICE_PROFILE, "profile", translatable("Profile"));
    query.flag(CL_DEVICE_AVAILABLE, "available", translatable("Available"));
    query.flag(CL_DEVICE_COMPILER_AVAILABLE, "compiler_available", translatable("Has a compiler"));
    query.number<cl_uint>(CL_DEVICE_MAX_COMPUTE_UNITS, "max_compute_units", translatable("Compute units"));
    query.number<cl_uint>(CL_DEVICE_MAX_CLOCK_FREQUENCY, "max_clock_frequency", translatable("Highest clock"), "MHz");
    query.number<std::size_t>(CL_DEVICE_MAX_WORK_GROUP_SIZE, "max_work_group_size",
                              translatable("Most items in a work-group"));
    query.sizes(CL_DEVICE_MAX_WORK_ITEM_SIZES, "max_work_item_sizes", translatable("Largest work-group"));
    query.number<cl_uint>(CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT, "native_vector_width_float",
                          translatable("Floats in a vector"));
    query.number<cl_uint>(CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE, "native_vector_width_double",
                          translatable("Doubles in a vector"));
    query.number<cl_uint>(CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF, "native_vector_width_half",
                          translatable("Halves in a vector"));
    query.number<cl_ulong>(CL_DEVICE_MAX_MEM_ALLOC_SIZE, "max_mem_alloc_size", translatable("Largest buffer"), "bytes");
    query.number<cl_ulong>(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE, "global_mem_cache_size", translatable("Cache"), "bytes");
    query.number<cl_uint>(CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE, "global_mem_cacheline_size", translatable("Cache line"),
                          "bytes");
    query.number<cl_ulong>(CL_DEVICE_LOCAL_MEM_SIZE, "local_mem_size", translatable("Local memory"), "bytes");
    query.properties.push_back(
        {"local_mem_type", translatable("Local memory is"), std::string(hasOwnLocalMemory ? "local" : "global")});
    query.number<cl_ulong>(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, "max_constant_buffer_size",
                           translatable("Constant memory"), "bytes");
    query.number<cl_uint>(CL_DEVICE_MEM_BASE_ADDR_ALIGN, "mem_base_addr_align", translatable("Buffer alignment"),
                          "bits");
    query.number<cl_uint>(CL_DEVICE_ADDRESS_BITS, "address_bits", translatable("Addresses"), "bits");
    query.flag(CL_DEVICE_ENDIAN_LITTLE, "endian_little", translatable("Little-endian"));
    query.flag(CL_DEVICE_HOST_UNIFIED_MEMORY, "host_unified_memory", translatable("Shares the host's memory"));
    query.flag(CL_DEVICE_ERROR_CORRECTION_SUPPORT, "error_correction_support", translatable("Error correction (ECC)"));
    query.flag(CL_DEVICE_IMAGE_SUPPORT, "image_support", translatable("Images"));
    query.number<std::size_t>(CL_DEVICE_IMAGE2D_MAX_WIDTH, "image2d_max_width", translatable("Widest 2D image"));
    query.number<std::size_t>(CL_DEVICE_IMAGE2D_MAX_HEIGHT, "image2d_max_height", translatable("Tallest 2D image"));
    query.number<std::size_t>(CL_DEVICE_PROFILING_TIMER_RESOLUTION, "profiling_timer_resolution",
                              translatable("Timer step"), "ns");
    query.words(CL_DEVICE_EXTENSIONS, "extensions", translatable("Extensions"));
    return query.properties;
}

} // namespace kernels
