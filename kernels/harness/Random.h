#pragma once

#include "kernels/backends/Buffer.h"

#include <algorithm>
#include <cstdint>

namespace kernels {

/// The SplitMix64 generator. Unlike the standard distributions, it gives the same inputs with every compiler.
class Random
{
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t bits()
    {
        std::uint64_t mixed = m_state += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    /// Uniform from -1 to 1.
    double real() { return static_cast<double>(static_cast<std::int64_t>(bits())) * 0x1p-63; }

    /// Fills a buffer of Ts with real() times `magnitude`.
    template <typename T>
    void fill(const HostBuffer &buffer, double magnitude = 1)
    {
        std::generate_n(buffer.as<T>(), buffer.bytes / sizeof(T), [&] { return static_cast<T>(real() * magnitude); });
    }

private:
    std::uint64_t m_state;
};

} // namespace kernels
