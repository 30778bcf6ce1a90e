#pragma once

#include <cstddef>

namespace kernels {

// Static, because files built for different instruction sets include this (see cpu/Simd.h).

static constexpr std::size_t divideUp(std::size_t count, std::size_t step)
{
    return (count + step - 1) / step;
}

static constexpr std::size_t roundUp(std::size_t count, std::size_t step)
{
    return divideUp(count, step) * step;
}

} // namespace kernels
