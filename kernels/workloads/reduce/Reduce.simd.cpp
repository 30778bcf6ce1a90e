#include "kernels/workloads/reduce/Reduce.simd.h"

#include "kernels/backends/cpu/Simd.h"

namespace kernels::reduce {
namespace {

/// Reads several stretches side by side, each into a sum of its own. No addition then waits for the one before, and the
/// processor, which fetches ahead within one page at a time, has more cache lines on their way.
template <typename VectorAt, typename TermAt>
float addUp(std::size_t count, VectorAt vectorAt, TermAt termAt)
{
    constexpr std::size_t stretches = 4;
    constexpr std::size_t lineFloats = cacheLineBytes / sizeof(float);
    const std::size_t length = count / (stretches * lineFloats) * lineFloats;
    Vector<float> sums[stretches] = {};
    for (std::size_t i = 0; i < length; i += lanes<float>) {
#pragma GCC unroll 4
        for (std::size_t stretch = 0; stretch < stretches; ++stretch)
            sums[stretch] += vectorAt(stretch * length + i);
    }

    float total = 0;
    const Vector<float> sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    for (std::size_t lane = 0; lane < lanes<float>; ++lane)
        total += sum[lane];
    for (std::size_t i = stretches * length; i < count; ++i)
        total += termAt(i);
    return total;
}

} // namespace

template <>
float sumOf<thisIsa>(const float *x, std::size_t count)
{
    const auto vectorAt = [=](std::size_t i) { return load(x + i); };
    return addUp(count, vectorAt, [=](std::size_t i) { return x[i]; });
}

template <>
float dotOf<thisIsa>(const float *x, const float *y, std::size_t count)
{
    const auto vectorAt = [=](std::size_t i) { return load(x + i) * load(y + i); };
    return addUp(count, vectorAt, [=](std::size_t i) { return x[i] * y[i]; });
}

} // namespace kernels::reduce
