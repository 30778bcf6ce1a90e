#include "kernels/backends/cuda/CudaBackend.h"

#include "kernels/backends/HostMemory.h"
#include "kernels/backends/cuda/CudaDevices.h"
#include "kernels/backends/cuda/Nvrtc.h"

namespace kernels {

CudaBackend::CudaBackend(const Device &device, const BackendOptions &options)
    : GridBackend(device), m_card(cudaDeviceAt(device.index)), m_forceNvrtc(options.forceNvrtc),
      m_toolkit(m_cuda.architecture(m_card), m_cuda.version(), options.cudaHome)
{
    // About 0.1 ms, in which a host queues a dozen kernels.
    constexpr int delayCycles = 200'000;
    m_delay = bind(program("backends/cuda/Delay"), "delay", {}, {delayCycles});
}

std::size_t CudaBackend::freeBytes() const
{
    std::size_t free = 0;
    std::size_t total = 0;
    m_cuda.check(onCard().memGetInfo(&free, &total), "tell the free memory");
    return free;
}

Buffer CudaBackend::allocate(std::size_t bytes)
{
    void *address = nullptr;
    m_cuda.check(onCard().memAlloc(&address, bytes), "allocate " + formatBytes(bytes));
    return {std::shared_ptr<void>(address, m_cuda.memFree), bytes};
}

HostBuffer CudaBackend::allocateHost(std::size_t bytes)
{
    void *address = nullptr;
    if (onCard().memAllocHost(&address, bytes) != CudaDriver::Success)
        return allocatePageable(bytes);
    return {std::shared_ptr<void>(address, m_cuda.memFreeHost), bytes, true};
}

void CudaBackend::upload(const HostBuffer &source, const Buffer &target)
{
    m_cuda.check(onCard().memcpyHtoD(target.as<void>(), source.as<void>(), target.bytes, nullptr), "upload");
}

void CudaBackend::download(const Buffer &source, const HostBuffer &target)
{
    m_cuda.check(onCard().memcpyDtoH(target.as<void>(), source.as<void>(), target.bytes, nullptr), "download");
}

void CudaBackend::copy(const Buffer &source, const Buffer &target)
{
    m_cuda.check(onCard().memcpyDtoD(target.as<void>(), source.as<void>(), target.bytes, nullptr), "copy");
}

void CudaBackend::fill(const Buffer &target, unsigned char byte)
{
    m_cuda.check(onCard().memsetD8(target.as<void>(), byte, target.bytes, nullptr), "fill a buffer");
}

void CudaBackend::flushCache()
{
    if (!m_cacheFiller.handle)
        m_cacheFiller = allocate(2 * static_cast<std::size_t>(m_cuda.attribute(m_card, CudaDriver::L2CacheBytes)));
    fill(m_cacheFiller, 0);
}

void CudaBackend::finish()
{
    m_cuda.check(onCard().ctxSynchronize(), "finish the queued work");
}

Seconds CudaBackend::time(const Launch &launch)
{
    m_delay();
    m_cuda.check(m_cuda.eventRecord(m_start.get(), nullptr), "start the timer");
    launch();
    m_cuda.check(m_cuda.eventRecord(m_stop.get(), nullptr), "stop the timer");
    finish();

    float milliseconds = 0;
    m_cuda.check(m_cuda.eventElapsedTime(&milliseconds, m_start.get(), m_stop.get()), "read the timer");
    return std::chrono::duration<double, std::milli>(milliseconds);
}

Launch CudaBackend::bind(const Program &program, const std::string &kernel, Grid grid, std::vector<Argument> arguments)
{
    Owner<CudaDriver::Module> &module = m_modules[program.key()];
    if (!module)
        module = load(program);
    CudaDriver::Function function = nullptr;
    m_cuda.check(onCard().moduleGetFunction(&function, module.get(), kernel.c_str()),
                 "find an extern \"C\" kernel named " + kernel);

    return [this, function, grid, arguments = std::move(arguments), action = "launch " + kernel]() mutable {
        std::vector<void *> pointers;
        pointers.reserve(arguments.size());
        for (Argument &argument : arguments)
            pointers.push_back(argument.data());
        m_cuda.check(onCard().launchKernel(function, grid.blocks.x, grid.blocks.y, 1, grid.threads.x, grid.threads.y, 1,
                                           0, nullptr, pointers.data(), nullptr),
                     action);
    };
}

Program CudaBackend::program(const std::string &stem) const
{
    return Program::bundled(stem + ".cu");
}

const CudaDriver &CudaBackend::onCard() const
{
    m_cuda.check(m_cuda.ctxSetCurrent(m_context.get()), "turn to the card");
    return m_cuda;
}

CudaBackend::Owner<CudaDriver::Context> CudaBackend::enterContext() const
{
    CudaDriver::Context context = nullptr;
    m_cuda.check(m_cuda.primaryCtxRetain(&context, m_card), "open the card");
    Owner<CudaDriver::Context> owner(context, [&cuda = m_cuda, card = m_card](auto) { cuda.primaryCtxRelease(card); });
    m_cuda.check(m_cuda.ctxSetCurrent(context), "open the card");
    return owner;
}

CudaBackend::Owner<CudaDriver::Event> CudaBackend::createEvent() const
{
    CudaDriver::Event event = nullptr;
    m_cuda.check(m_cuda.eventCreate(&event, 0), "create a timer");
    return {event, m_cuda.eventDestroy};
}

CudaBackend::Owner<CudaDriver::Module> CudaBackend::load(const Program &program)
{
    // A driver refuses the embedded code if it is older than the nvcc that made it, or if the card is.
    CudaDriver::Module module = nullptr;
    const bool tryEmbedded = !m_forceNvrtc && !program.fatbin.empty() && program.options.empty();
    if (tryEmbedded && onCard().moduleLoadData(&module, program.fatbin.data()) == CudaDriver::Success) {
        record("kernel_compiler", "nvcc " GPUDESK_NVCC_VERSION);
    } else {
        const Nvrtc nvrtc(m_toolkit);
        m_cuda.check(onCard().moduleLoadData(&module, nvrtc.compile(program).data()), "load " + program.name);
        record("kernel_compiler", nvrtc.description());
    }
    return {module, m_cuda.moduleUnload};
}

} // namespace kernels
