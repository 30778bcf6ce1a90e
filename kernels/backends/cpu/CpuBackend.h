#pragma once

#include "kernels/backends/Backend.h"
#include "kernels/backends/cpu/Isa.h"
#include "kernels/backends/cpu/ThreadPool.h"

namespace kernels {

/// The processor. Its kernels are C++ functions, spread over the threads; every call finishes before it returns.
class CpuBackend final : public Backend
{
public:
    CpuBackend(const Device &device, Isa isa);

    Isa isa() const { return m_isa; }
    std::size_t threads() const { return device().computeUnits; }

    /// Runs task(0) to task(count - 1) on all threads.
    void forEach(std::size_t count, const ThreadPool::Task &task) { m_pool.forEach(count, task); }

    /// Cuts `count` elements into runs that start on cache lines, and hands those to all threads.
    void forEachRun(std::size_t count, const std::function<void(std::size_t first, std::size_t length)> &task);

    std::size_t freeBytes() const override;
    Buffer allocate(std::size_t bytes) override;
    HostBuffer allocateHost(std::size_t bytes) override;
    void upload(const HostBuffer &source, const Buffer &target) override;
    void download(const Buffer &source, const HostBuffer &target) override;
    void copy(const Buffer &source, const Buffer &target) override;
    void fill(const Buffer &target, unsigned char byte) override;
    void flushCache() override;
    void finish() override {}
    Seconds time(const Launch &launch) override;

private:
    void copyBytes(const unsigned char *source, unsigned char *target, std::size_t count);

    Isa m_isa;
    ThreadPool m_pool;
    Buffer m_cacheFiller;
};

} // namespace kernels
