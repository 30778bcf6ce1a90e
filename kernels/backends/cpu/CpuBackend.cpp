#include "kernels/backends/cpu/CpuBackend.h"

#include "kernels/backends/HostMemory.h"
#include "kernels/backends/Rounding.h"
#include "kernels/backends/Stopwatch.h"
#include "kernels/backends/cpu/Memory.simd.h"
#include "kernels/backends/cpu/Processor.h"

#include <algorithm>
#include <cstring>

namespace kernels {

CpuBackend::CpuBackend(const Device &device, Isa isa) : Backend(device), m_isa(isa), m_pool(device.computeUnits)
{
    record("isa", nameOf(isa));
}

void CpuBackend::forEachRun(std::size_t count, const std::function<void(std::size_t, std::size_t)> &task)
{
    // Several runs a thread even out slow threads; a run under a page would cost more to hand out than to do.
    constexpr std::size_t runsPerThread = 16;
    constexpr std::size_t granule = 4096;
    const std::size_t length = roundUp(count / (threads() * runsPerThread) + 1, granule);
    forEach(divideUp(count, length),
            [&](std::size_t run) { task(run * length, std::min(length, count - run * length)); });
}

std::size_t CpuBackend::freeBytes() const
{
    return availableHostBytes();
}

Buffer CpuBackend::allocate(std::size_t bytes)
{
    return {allocatePageable(bytes).memory, bytes};
}

HostBuffer CpuBackend::allocateHost(std::size_t bytes)
{
    return allocatePageable(bytes);
}

void CpuBackend::upload(const HostBuffer &source, const Buffer &target)
{
    copyBytes(source.as<unsigned char>(), target.as<unsigned char>(), target.bytes);
}

void CpuBackend::download(const Buffer &source, const HostBuffer &target)
{
    copyBytes(source.as<unsigned char>(), target.as<unsigned char>(), target.bytes);
}

void CpuBackend::copy(const Buffer &source, const Buffer &target)
{
    copyBytes(source.as<unsigned char>(), target.as<unsigned char>(), target.bytes);
}

void CpuBackend::fill(const Buffer &target, unsigned char byte)
{
    forEachRun(target.bytes,
               [&](std::size_t first, std::size_t length) { std::memset(target.as<char>() + first, byte, length); });
}

void CpuBackend::flushCache()
{
    if (!m_cacheFiller.handle) {
        m_cacheFiller = allocate(processorFlushBytes());
        fill(m_cacheFiller, 1); // Pages that were never written would all be the same page of zeros.
    }
    forEachRun(m_cacheFiller.bytes, [this](std::size_t first, std::size_t length) {
        constexpr std::size_t cacheLine = 64;
        const volatile char *bytes = m_cacheFiller.as<char>() + first;
        for (std::size_t i = 0; i < length; i += cacheLine)
            static_cast<void>(bytes[i]);
    });
}

Seconds CpuBackend::time(const Launch &launch)
{
    const Stopwatch stopwatch;
    launch();
    return stopwatch.elapsed();
}

void CpuBackend::copyBytes(const unsigned char *source, unsigned char *target, std::size_t count)
{
    const auto copyRun = forIsa(m_isa, [](auto isa) { return &streamBytes<isa>; });
    forEachRun(count, [&](std::size_t first, std::size_t length) { copyRun(source + first, target + first, length); });
}

} // namespace kernels
