#pragma once

#include "kernels/backends/Buffer.h"
#include "kernels/backends/Device.h"

#include <chrono>
#include <functional>
#include <map>
#include <string>

namespace kernels {

using Seconds = std::chrono::duration<double>;

/// Queues one run of a kernel, or of several, with the arguments already bound.
using Launch = std::function<void()>;

/// Facts about the code that ran, such as its compiler or the version of a library.
using Provenance = std::map<std::string, std::string>;

struct BackendOptions
{
    int threads = 0;         ///< Of the processor; 0 for all that this process may use.
    bool forceNvrtc = false; ///< Ignore the code that nvcc embedded.
    std::string cudaHome;    ///< The only place to look for NVRTC and cuBLAS; empty for the usual ones.
};

/// One opened device with one queue. Work runs in the order given, and may still be running when a call returns.
/// Calls throw Unsupported when memory or a feature is lacking, and std::runtime_error when something breaks.
///
/// Kernels are C++ functions in CpuBackend and compiled programs in GridBackend; both yield a Launch.
class Backend
{
public:
    Backend(const Backend &) = delete;
    Backend &operator=(const Backend &) = delete;
    virtual ~Backend() = default;

    const Device &device() const { return m_device; }
    const Provenance &provenance() const { return m_provenance; }
    void record(const std::string &fact, const std::string &value) { m_provenance[fact] = value; }
    void forget(const std::string &fact) { m_provenance.erase(fact); }

    virtual std::size_t freeBytes() const = 0;
    /// Aligned for the widest vector.
    virtual Buffer allocate(std::size_t bytes) = 0;
    /// Pinned, where the device gains by that and the system allows it.
    virtual HostBuffer allocateHost(std::size_t bytes) = 0;

    // Source and target have the same size.
    virtual void upload(const HostBuffer &source, const Buffer &target) = 0;
    virtual void download(const Buffer &source, const HostBuffer &target) = 0;
    virtual void copy(const Buffer &source, const Buffer &target) = 0;
    virtual void fill(const Buffer &target, unsigned char byte) = 0;

    /// Pushes every buffer out of the device's caches.
    virtual void flushCache() = 0;
    /// Makes the device start on the queued work, without waiting.
    virtual void submit() {}
    /// Waits for all queued work.
    virtual void finish() = 0;
    /// Runs the launch to its end. The time is the device's own, without earlier work or the cost of launching.
    virtual Seconds time(const Launch &launch) = 0;

protected:
    explicit Backend(Device device) : m_device(std::move(device)) {}

private:
    Device m_device;
    Provenance m_provenance;
};

} // namespace kernels
