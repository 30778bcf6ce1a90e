// Each instruction set's build of the vector functions, against the C library in double precision.

#include "kernels/backends/cpu/Processor.h"
#include "tests/kernels/SimdMathProbe.simd.h"

#include <gtest/gtest.h>

#include <cmath>

namespace kernels::test {
namespace {

class SimdMath : public testing::TestWithParam<Isa>
{
protected:
    enum class Error { Relative, Absolute };

    void SetUp() override
    {
        if (GetParam() > bestIsa())
            GTEST_SKIP() << "This processor lacks " << nameOf(GetParam()) << '.';
    }

    /// In units of ε, over arguments that `argumentAt` makes of numbers from 0 to 1. Infinite if any is no number.
    template <typename Exact, typename ArgumentAt>
    static double worstError(MathFunction function, Exact exact, ArgumentAt argumentAt, Error kind = Error::Relative)
    {
        constexpr std::size_t count = 100'000;
        std::vector<float> arguments(count);
        for (std::size_t i = 0; i < count; ++i)
            arguments[i] = static_cast<float>(argumentAt(static_cast<double>(i) / (count - 1)));
        std::vector<float> results = arguments;
        forIsa(GetParam(), [](auto isa) { return &applyToEach<isa>; })(function, results.data(), count);

        double worst = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const double expected = exact(double{arguments[i]});
            if (std::isnan(results[i]))
                return INFINITY;
            if (results[i] != expected)
                worst = std::max(worst, std::abs((results[i] - expected) / (kind == Error::Relative ? expected : 1)));
        }
        return worst / std::numeric_limits<float>::epsilon();
    }

    static auto evenly(double least, double most)
    {
        return [=](double share) { return least + share * (most - least); };
    }

    static double anyMagnitude(double share) { return std::exp2(252 * share - 126); }
};

TEST_P(SimdMath, TakesRoots)
{
    const auto root = [](double x) { return std::sqrt(x); };
    const auto inverseRoot = [](double x) { return 1 / std::sqrt(x); };
    EXPECT_LT(worstError(MathFunction::Rsqrt, inverseRoot, anyMagnitude), 3);
    EXPECT_LT(worstError(MathFunction::Sqrt, root, anyMagnitude), 3);
    EXPECT_LT(worstError(MathFunction::Sqrt, root, evenly(0, 4)), 3);
}

TEST_P(SimdMath, TakesExponentials)
{
    const auto exact = [](double x) { return std::exp(x); };
    EXPECT_LT(worstError(MathFunction::Exp, exact, evenly(-87, 88)), 2);
    EXPECT_LT(worstError(MathFunction::Exp, exact, evenly(-1, 1)), 2);
}

TEST_P(SimdMath, TakesLogarithmsAlsoCloseToOne)
{
    const auto exact = [](double x) { return std::log(x); };
    EXPECT_LT(worstError(MathFunction::Log, exact, anyMagnitude), 2);
    EXPECT_LT(worstError(MathFunction::Log, exact, evenly(0.25, 4)), 2);
    EXPECT_LT(worstError(MathFunction::Log, exact, evenly(0.999, 1.001)), 2);
}

TEST_P(SimdMath, TakesSinesAndCosines)
{
    const auto cosine = [](double turns) { return std::cos(2 * M_PI * turns); };
    const auto sine = [](double turns) { return std::sin(2 * M_PI * turns); };
    for (const double turns : {1.0, 0x1p21}) {
        EXPECT_LT(worstError(MathFunction::Cos, cosine, evenly(-turns, turns), Error::Absolute), 2);
        EXPECT_LT(worstError(MathFunction::Sin, sine, evenly(-turns, turns), Error::Absolute), 2);
    }
}

INSTANTIATE_TEST_SUITE_P(, SimdMath, testing::Values(Isa::Baseline, Isa::Avx2, Isa::Avx512));

} // namespace
} // namespace kernels::test
