#include "kernels/workloads/montecarlo/MonteCarloReference.h"
#include "tests/kernels/CpuAnswer.h"

namespace kernels::test {
namespace {

/// From the file kat_vectors of Random123, the library by Philox's authors.
TEST(MonteCarlo, HasAPhiloxThatGivesThePublishedAnswers)
{
    using montecarlo::philox;
    using montecarlo::Quartet;
    EXPECT_EQ(philox({0, 0, 0, 0}, 0, 0), (Quartet{0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}));
    EXPECT_EQ(philox({~0U, ~0U, ~0U, ~0U}, ~0U, ~0U), (Quartet{0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd}));
    EXPECT_EQ(philox({0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344}, 0xa4093822, 0x299f31d0),
              (Quartet{0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1}));
}

/// A geometric mean of lognormal prices is lognormal, so the mean payoff has a formula like Black and Scholes's.
double meanAsianPayoff(double spot, double strike, double rate, double volatility)
{
    constexpr double n = montecarlo::dates;
    const double mean = std::log(spot) + (rate - volatility * volatility / 2) * (n + 1) / (2 * n);
    const double deviation = volatility * std::sqrt((n + 1) * (2 * n + 1) / (6 * n * n));
    const double d = (mean - std::log(strike)) / deviation;
    const auto normalUpTo = [](double x) { return std::erfc(-x * M_SQRT1_2) / 2; };
    return std::exp(mean + deviation * deviation / 2) * normalUpTo(d + deviation) - strike * normalUpTo(d);
}

TEST(MonteCarlo, MeetsTheClosedFormulaWithinTheStatisticalError)
{
    constexpr std::size_t batches = 4096;
    const CpuAnswer answer("montecarlo", batches * montecarlo::batchPaths);
    double mean = 0;
    double meanSquare = 0;
    for (std::size_t batch = 0; batch < batches; ++batch) {
        const double payoff = answer.outputs[0].as<float>()[batch] / montecarlo::batchPaths;
        mean += payoff / batches;
        meanSquare += payoff * payoff / batches;
    }
    const double standardError = std::sqrt((meanSquare - mean * mean) / (batches - 1));
    EXPECT_LT(standardError, mean / 1000);
    EXPECT_NEAR(mean, meanAsianPayoff(100, 100, 0.03, 0.3), 4 * standardError);
}

TEST(MonteCarlo, CatchesOneDroppedPathThatPaysTenCents)
{
    const CpuAnswer answer("montecarlo", 3000);
    answer.outputs[0].as<float>()[1] -= 0.1F;
    EXPECT_EQ(subjectOf(answer.mistake()), "The payoff of paths 1024 to 2047");
}

TEST(MonteCarlo, CatchesOtherRandomNumbersThoughTheyAreAsGood)
{
    const CpuAnswer answer("montecarlo", 3000);
    unsigned &key = answer.inputs[0].as<montecarlo::Simulation>()->key[1];
    EXPECT_NE(answer.mistakeWith(key, key ^ 1), "");
}

} // namespace
} // namespace kernels::test
