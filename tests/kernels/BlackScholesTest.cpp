#include "tests/kernels/CpuAnswer.h"

namespace kernels::test {
namespace {

/// The mean payoff over a lognormal price, by the midpoint rule: no part of the closed formula is used.
TEST(BlackScholes, GivesTheDiscountedMeanPayoff)
{
    constexpr double rate = 0.03, volatility = 0.3, step = 1e-3;
    const CpuAnswer answer("blackscholes", 5);
    for (std::size_t i = 0; i < answer.problem.size; ++i) {
        const double spot = answer.inputs[0].as<float>()[i];
        const double strike = answer.inputs[1].as<float>()[i];
        const double years = answer.inputs[2].as<float>()[i];
        const double deviation = volatility * std::sqrt(years);
        double call = 0;
        double put = 0;
        for (int point = -8000; point < 8000; ++point) {
            const double z = (point + 0.5) * step;
            const double gain = spot * std::exp(rate * years + deviation * (z - deviation / 2)) - strike;
            const double weight = step * std::exp(-z * z / 2 - rate * years) / std::sqrt(2 * M_PI);
            (gain > 0 ? call : put) += weight * std::abs(gain);
        }
        EXPECT_NEAR(answer.outputs[0].as<float>()[i], call, 1e-4);
        EXPECT_NEAR(answer.outputs[1].as<float>()[i], put, 1e-4);
    }
}

TEST(BlackScholes, NamesAPriceThatIsOffByATwentiethOfACent)
{
    const CpuAnswer answer("blackscholes", 10'000);
    answer.outputs[1].as<float>()[7777] += 0.0005F;
    EXPECT_EQ(subjectOf(answer.mistake()), "Put 7777");
}

TEST(BlackScholes, CatchesCallsAndPutsMixedUp)
{
    CpuAnswer answer("blackscholes", 1);
    std::swap(answer.outputs[0], answer.outputs[1]);
    EXPECT_EQ(subjectOf(answer.mistake()), "Call 0");
}

} // namespace
} // namespace kernels::test
