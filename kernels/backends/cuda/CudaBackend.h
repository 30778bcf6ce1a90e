#pragma once

#include "kernels/backends/GridBackend.h"
#include "kernels/backends/cuda/CudaDriver.h"
#include "kernels/backends/cuda/CudaToolkit.h"

namespace kernels {

/// An NVIDIA card through the driver API. It uses the primary context and the default stream, as NVIDIA's libraries do.
class CudaBackend final : public GridBackend
{
public:
    CudaBackend(const Device &device, const BackendOptions &options);

    const CudaToolkit &toolkit() const { return m_toolkit; }
    /// The driver, turned to this card: a thread that has several open works on the one that it named last.
    const CudaDriver &onCard() const;

    std::size_t freeBytes() const override;
    Buffer allocate(std::size_t bytes) override;
    HostBuffer allocateHost(std::size_t bytes) override;
    void upload(const HostBuffer &source, const Buffer &target) override;
    void download(const Buffer &source, const HostBuffer &target) override;
    void copy(const Buffer &source, const Buffer &target) override;
    void fill(const Buffer &target, unsigned char byte) override;
    void flushCache() override;
    void finish() override;
    Seconds time(const Launch &launch) override;
    Launch bind(const Program &program, const std::string &kernel, Grid grid, std::vector<Argument> arguments) override;
    Program program(const std::string &stem) const override;

private:
    template <typename Handle>
    using Owner = std::shared_ptr<std::remove_pointer_t<Handle>>;

    Owner<CudaDriver::Context> enterContext() const;
    Owner<CudaDriver::Event> createEvent() const;
    Owner<CudaDriver::Module> load(const Program &program);

    const CudaDriver &m_cuda = CudaDriver::instance();
    int m_card;
    bool m_forceNvrtc;
    CudaToolkit m_toolkit;
    Owner<CudaDriver::Context> m_context = enterContext();
    Owner<CudaDriver::Event> m_start = createEvent();
    Owner<CudaDriver::Event> m_stop = createEvent();
    std::map<std::string, Owner<CudaDriver::Module>> m_modules;
    Buffer m_cacheFiller;
    Launch m_delay;
};

} // namespace kernels
