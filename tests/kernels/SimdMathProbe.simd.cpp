#include "tests/kernels/SimdMathProbe.simd.h"

#include "kernels/backends/cpu/SimdMath.h"

namespace kernels::test {
namespace {

math::Floats apply(MathFunction function, math::Floats x)
{
    switch (function) {
    case MathFunction::Rsqrt:
        return math::rsqrt(x);
    case MathFunction::Sqrt:
        return math::sqrt(x);
    case MathFunction::Exp:
        return math::exp(x);
    case MathFunction::Log:
        return math::log(x);
    case MathFunction::Cos:
        return math::directionAfter(x).cos;
    case MathFunction::Sin:
        return math::directionAfter(x).sin;
    }
    return x;
}

} // namespace

template <>
void applyToEach<thisIsa>(MathFunction function, float *values, std::size_t count)
{
    for (std::size_t i = 0; i < count; i += lanes<float>)
        store(values + i, apply(function, load(values + i)));
}

} // namespace kernels::test
