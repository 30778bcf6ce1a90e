#pragma once

#include <chrono>

namespace kernels {

/// The host's time since construction.
class Stopwatch
{
public:
    std::chrono::duration<double> elapsed() const { return std::chrono::steady_clock::now() - m_start; }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace kernels
