#pragma once

#include <cstddef>
#include <memory>

namespace kernels {

/// Memory of a device. Copies share it, and the last one frees it; none may outlive the back end.
struct Buffer
{
    std::shared_ptr<void> handle; ///< An address on the CPU and in CUDA, a cl_mem in OpenCL.
    std::size_t bytes = 0;

    template <typename T>
    T *as() const
    {
        return static_cast<T *>(handle.get());
    }
};

/// Memory that the host can read and write, owned like a Buffer.
struct HostBuffer
{
    std::shared_ptr<void> memory;
    std::size_t bytes = 0;
    bool pinned = false;

    template <typename T>
    T *as() const
    {
        return static_cast<T *>(memory.get());
    }
};

} // namespace kernels
