#pragma once

#include "kernels/backends/Backend.h"
#include "kernels/backends/Program.h"
#include "kernels/backends/Rounding.h"

#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

namespace kernels {

struct Extent
{
    std::size_t x = 1;
    std::size_t y = 1;
};

/// Blocks of threads; in OpenCL's words, work-groups of work-items.
struct Grid
{
    Extent blocks;
    Extent threads;

    /// At least one thread for each of the items.
    static Grid covering(Extent items, Extent threads)
    {
        return {{divideUp(items.x, threads.x), divideUp(items.y, threads.y)}, threads};
    }
};

/// A buffer or a number for a kernel. A number's type must be exactly the parameter's.
class Argument
{
public:
    Argument(const Buffer &buffer) : m_owner(buffer.handle) { store(buffer.handle.get()); }

    template <typename Number, typename = std::enable_if_t<std::is_arithmetic_v<Number>>>
    Argument(Number number)
    {
        store(number);
    }

    void *data() { return &m_bits; }
    std::size_t size() const { return m_size; }

private:
    template <typename T>
    void store(T value)
    {
        static_assert(sizeof(T) <= sizeof(m_bits));
        std::memcpy(&m_bits, &value, sizeof(T));
        m_size = sizeof(T);
    }

    std::shared_ptr<void> m_owner;
    std::uint64_t m_bits = 0;
    std::size_t m_size = 0;
};

/// A back end that compiles programs and runs their kernels over a grid of threads: CUDA or OpenCL.
class GridBackend : public Backend
{
public:
    /// Compiles the program on its first use; an error carries the compiler's log. The launch keeps its buffers alive.
    virtual Launch bind(const Program &program, const std::string &kernel, Grid grid,
                        std::vector<Argument> arguments) = 0;

    /// The bundled program in this back end's language: "a/B" stands for a/B.cu or a/B.cl.
    virtual Program program(const std::string &stem) const = 0;

protected:
    using Backend::Backend;
};

} // namespace kernels
