#pragma once

#include "kernels/backends/GridBackend.h"
#include "kernels/backends/opencl/OpenCl.h"

namespace kernels {

/// Any OpenCL 1.2 device. Bundled programs may use what Prelude.cl defines.
class OpenClBackend final : public GridBackend
{
public:
    OpenClBackend(const Device &device, const BackendOptions &options);
    ~OpenClBackend() override;

    // For libraries. time() does not see the commands that they queue.
    cl_command_queue queue() const { return m_queue(); }
    void beforeClosing(std::function<void()> cleanUp) { m_cleanUps.push_back(std::move(cleanUp)); }

    std::size_t freeBytes() const override;
    Buffer allocate(std::size_t bytes) override;
    HostBuffer allocateHost(std::size_t bytes) override;
    void upload(const HostBuffer &source, const Buffer &target) override;
    void download(const Buffer &source, const HostBuffer &target) override;
    void copy(const Buffer &source, const Buffer &target) override;
    void fill(const Buffer &target, unsigned char byte) override;
    void flushCache() override;
    void submit() override;
    void finish() override;
    Seconds time(const Launch &launch) override;
    Launch bind(const Program &program, const std::string &kernel, Grid grid, std::vector<Argument> arguments) override;
    Program program(const std::string &stem) const override;

private:
    bool isProcessor() const { return device().kind == DeviceKind::Cpu; }
    cl::Program build(const Program &program) const;
    Launch prepareProcessorFlush();
    Launch prepareCardFlush();
    cl::Event *nextEvent();

    cl::Device m_clDevice;
    cl::Context m_context;
    cl::CommandQueue m_queue;
    std::map<std::string, cl::Program> m_programs;
    cl::Event m_firstEvent; ///< Of the commands since time() began.
    cl::Event m_lastEvent;  ///< Null until there is a second command.
    Launch m_flush;
    std::vector<std::function<void()>> m_cleanUps;
};

} // namespace kernels
