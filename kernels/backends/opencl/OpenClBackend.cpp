#include "kernels/backends/opencl/OpenClBackend.h"

#include "kernels/backends/HostMemory.h"
#include "kernels/backends/Nvml.h"
#include "kernels/backends/Text.h"
#include "kernels/backends/Unsupported.h"
#include "kernels/backends/cpu/Processor.h"
#include "kernels/backends/opencl/OpenClDevices.h"

#include <algorithm>

namespace kernels {
namespace {

cl::Buffer clBuffer(const Buffer &buffer)
{
    constexpr bool retain = true;
    return cl::Buffer(static_cast<cl_mem>(buffer.handle.get()), retain);
}

std::chrono::nanoseconds timestamp(const cl::Event &event, cl_profiling_info moment)
{
    cl_ulong nanoseconds = 0;
    checkOpenCl(event.getProfilingInfo(moment, &nanoseconds), "read the timer");
    return std::chrono::nanoseconds(nanoseconds);
}

} // namespace

OpenClBackend::OpenClBackend(const Device &device, const BackendOptions &options)
    : GridBackend(device), m_clDevice(openClDeviceAt(device.index, options))
{
    cl_int status = CL_SUCCESS;
    m_context = cl::Context(m_clDevice, nullptr, nullptr, nullptr, &status);
    checkOpenCl(status, "open the device");
    m_queue = cl::CommandQueue(m_context, m_clDevice, CL_QUEUE_PROFILING_ENABLE, &status);
    checkOpenCl(status, "create a queue");
    record("kernel_compiler", m_clDevice.getInfo<CL_DEVICE_VERSION>());
}

OpenClBackend::~OpenClBackend()
{
    m_queue.finish();
    for (const auto &cleanUp : m_cleanUps)
        cleanUp();
}

std::size_t OpenClBackend::freeBytes() const
{
    // OpenCL cannot tell what others have taken. Where nothing else can either, the first use of a buffer will.
    const std::size_t total = device().memoryBytes;
    return std::min(total, isProcessor() ? availableHostBytes() : openSensors(device())->freeBytes().value_or(total));
}

Buffer OpenClBackend::allocate(std::size_t bytes)
{
    if (bytes > device().memoryBytes) // NVIDIA's driver would agree now, and fail at the first use.
        throw Unsupported(text("The device has less memory than ", formatBytes(bytes), '.'));
    cl_int status = CL_SUCCESS;
    cl_mem memory = clCreateBuffer(m_context(), CL_MEM_READ_WRITE, bytes, nullptr, &status);
    checkOpenCl(status, text("allocate ", formatBytes(bytes), " in one piece"));
    return {std::shared_ptr<void>(memory, clReleaseMemObject), bytes};
}

HostBuffer OpenClBackend::allocateHost(std::size_t bytes)
{
    if (isProcessor())
        return allocatePageable(bytes);

    // OpenCL has no call for pinned memory, but GPU drivers pin a mapped buffer that they allocate on the host.
    cl_int status = CL_SUCCESS;
    const cl::Buffer buffer(m_context, CL_MEM_ALLOC_HOST_PTR, bytes, nullptr, &status);
    void *memory = status == CL_SUCCESS
                       ? m_queue.enqueueMapBuffer(buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes)
                       : nullptr;
    if (!memory)
        return allocatePageable(bytes);
    const auto unmap = [this, buffer](void *mapped) { m_queue.enqueueUnmapMemObject(buffer, mapped); };
    return {std::shared_ptr<void>(memory, unmap), bytes, true};
}

void OpenClBackend::upload(const HostBuffer &source, const Buffer &target)
{
    checkOpenCl(m_queue.enqueueWriteBuffer(clBuffer(target), CL_FALSE, 0, target.bytes, source.as<void>(), nullptr,
                                           nextEvent()),
                "upload");
}

void OpenClBackend::download(const Buffer &source, const HostBuffer &target)
{
    checkOpenCl(
        m_queue.enqueueReadBuffer(clBuffer(source), CL_FALSE, 0, target.bytes, target.as<void>(), nullptr, nextEvent()),
        "download");
}

void OpenClBackend::copy(const Buffer &source, const Buffer &target)
{
    checkOpenCl(m_queue.enqueueCopyBuffer(clBuffer(source), clBuffer(target), 0, 0, target.bytes, nullptr, nextEvent()),
                "copy");
}

void OpenClBackend::fill(const Buffer &target, unsigned char byte)
{
    // A processor's driver copies the pattern piece by piece, so a long one is much faster. It must divide the size.
    cl_ulong16 longPattern;
    std::memset(&longPattern, byte, sizeof(longPattern));
    const std::size_t patternBytes = isProcessor() && target.bytes % sizeof(longPattern) == 0 ? sizeof(longPattern) : 1;
    cl::Event event;
    checkOpenCl(clEnqueueFillBuffer(m_queue(), clBuffer(target)(), &longPattern, patternBytes, 0, target.bytes, 0,
                                    nullptr, &event()),
                "fill a buffer");
    *nextEvent() = event;
}

void OpenClBackend::flushCache()
{
    if (!m_flush)
        m_flush = isProcessor() ? prepareProcessorFlush() : prepareCardFlush();
    m_flush();
}

void OpenClBackend::submit()
{
    checkOpenCl(m_queue.flush(), "start the queued work");
}

void OpenClBackend::finish()
{
    checkOpenCl(m_queue.finish(), "finish the queued work");
}

Seconds OpenClBackend::time(const Launch &launch)
{
    m_firstEvent = cl::Event();
    m_lastEvent = cl::Event();
    launch();
    finish();
    if (!m_firstEvent())
        return Seconds::zero();
    return timestamp(m_lastEvent() ? m_lastEvent : m_firstEvent, CL_PROFILING_COMMAND_END)
           - timestamp(m_firstEvent, CL_PROFILING_COMMAND_START);
}

Launch OpenClBackend::bind(const Program &program, const std::string &kernel, Grid grid,
                           std::vector<Argument> arguments)
{
    cl::Program &built = m_programs[program.key()];
    if (!built())
        built = build(program);
    cl_int status = CL_SUCCESS;
    cl::Kernel function(built, kernel.c_str(), &status);
    checkOpenCl(status, "find the kernel " + kernel);
    if (const cl_uint count = function.getInfo<CL_KERNEL_NUM_ARGS>(); count != arguments.size())
        throw std::runtime_error(
            text("The kernel ", kernel, " has ", count, " parameters, but is called with ", arguments.size(), '.'));
    for (cl_uint i = 0; i < arguments.size(); ++i) {
        if (function.setArg(i, arguments[i].size(), arguments[i].data()) != CL_SUCCESS)
            throw std::runtime_error(
                text("Parameter ", i + 1, " of the kernel ", kernel, " is not of the type that it is called with."));
    }

    const std::size_t groupSize = grid.threads.x * grid.threads.y;
    if (groupSize > m_clDevice.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>())
        throw Unsupported(text("The device cannot run work-groups of ", groupSize, " items."));

    // A kernel does not keep its buffers alive, so the launch holds on to the arguments.
    return [this, function, grid, arguments = std::move(arguments), action = "launch " + kernel] {
        const cl::NDRange items(grid.blocks.x * grid.threads.x, grid.blocks.y * grid.threads.y);
        const cl::NDRange group(grid.threads.x, grid.threads.y);
        checkOpenCl(m_queue.enqueueNDRangeKernel(function, cl::NullRange, items, group, nullptr, nextEvent()), action);
    };
}

Program OpenClBackend::program(const std::string &stem) const
{
    // Only bundled programs get the prelude: NVIDIA ignores #line, so it would shift the lines in a user's errors.
    Program bundled = Program::bundled(stem + ".cl");
    bundled.source.insert(0, Program::bundled("backends/opencl/Prelude.cl").source);
    return bundled.define("ON_PROCESSOR", isProcessor() ? "1" : "0");
}

cl::Program OpenClBackend::build(const Program &program) const
{
    std::string options = "-cl-std=CL1.2 -w";
    for (const std::string &option : program.options)
        options += ' ' + option;

    cl_int status = CL_SUCCESS;
    cl::Program built(m_context, program.source, false, &status);
    checkOpenCl(status, "read " + program.name);
    if (built.build({m_clDevice}, options.c_str()) != CL_SUCCESS) {
        throw std::runtime_error(text("OpenCL could not compile ", program.name, ":\n",
                                      built.getBuildInfo<CL_PROGRAM_BUILD_LOG>(m_clDevice)));
    }
    return built;
}

/// By reading, as the CPU back end does. A driver's fill may use one thread, and so reach one core's caches.
Launch OpenClBackend::prepareProcessorFlush()
{
    constexpr std::size_t cacheLine = 64;
    constexpr std::size_t groupSize = 256;
    const Buffer filler = allocate(roundUp(processorFlushBytes(), cacheLine * groupSize));
    fill(filler, 1);
    return bind(program("backends/opencl/Flush"), "flush", Grid::covering({filler.bytes / cacheLine}, {groupSize}),
                {filler});
}

/// By writing, as the CUDA back end does, so that a kernel finds the card in the same state under both.
Launch OpenClBackend::prepareCardFlush()
{
    // NVIDIA reports only its first-level cache, so the floor is twice the second level of a large card.
    constexpr std::size_t leastBytes = 128 << 20;
    const std::size_t reported = m_clDevice.getInfo<CL_DEVICE_GLOBAL_MEM_CACHE_SIZE>();
    return [this, filler = allocate(std::max(2 * reported, leastBytes))] { fill(filler, 0); };
}

cl::Event *OpenClBackend::nextEvent()
{
    return m_firstEvent() ? &m_lastEvent : &m_firstEvent;
}

} // namespace kernels
