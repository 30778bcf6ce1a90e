#pragma once

#include "kernels/backends/Buffer.h"
#include "kernels/harness/Parallel.h"

#include <cstdint>

namespace kernels {

/// The SplitMix64 generator. Unlike the standard distributions, it gives the same inputs with every compiler.
class Random
{
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t bits()
    {
        std::uint64_t mixed = m_state += increment;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    /// Uniform from -1 to 1.
    double real() { return static_cast<double>(static_cast<std::int64_t>(bits())) * 0x1p-63; }
    double between(double least, double most) { return least + (most - least) * (real() + 1) / 2; }

    /// Fills a buffer of Ts with what `draw` makes of a generator, from which it takes one number each time.
    template <typename T, typename Draw>
    void fillWith(const HostBuffer &buffer, Draw draw)
    {
        const std::size_t count = buffer.bytes / sizeof(T);
        inParallel(count, [&](std::size_t first, std::size_t end) {
            Random ahead(m_state + first * increment);
            for (std::size_t i = first; i < end; ++i)
                buffer.as<T>()[i] = static_cast<T>(draw(ahead));
        });
        m_state += count * increment;
    }

    /// Fills a buffer of Ts with real() times `magnitude`.
    template <typename T>
    void fill(const HostBuffer &buffer, double magnitude = 1)
    {
        fillWith<T>(buffer, [magnitude](Random &random) { return random.real() * magnitude; });
    }

private:
    static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15;

    std::uint64_t m_state;
};

} // namespace kernels
