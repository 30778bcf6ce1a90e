#include "kernels/harness/Samples.h"

#include <gtest/gtest.h>

namespace kernels::test {
namespace {

constexpr SamplingRule usualRule{10, Seconds(0.5), Seconds(2)};

/// `count` samples that go round the given times.
Samples cycling(const std::vector<double> &times, std::size_t count)
{
    Samples samples;
    for (std::size_t i = 0; i < count; ++i)
        samples.add(Seconds(times[i % times.size()]));
    return samples;
}

TEST(Samples, InterpolatesQuantiles)
{
    const Samples samples = cycling({4, 1, 100, 2}, 4);
    EXPECT_EQ(samples.quantile(0.25), Seconds(1.75));
    EXPECT_EQ(samples.median(), Seconds(3));
    EXPECT_EQ(samples.quantile(0.75), Seconds(28));
    EXPECT_EQ(cycling({7}, 1).median(), Seconds(7));
}

TEST(Samples, StopsForTheRightReason)
{
    struct Case
    {
        const char *what;
        Samples samples;
        double elapsed;
        std::optional<StopReason> expected;
    };
    const Case cases[] = {
        {"too few, however late", cycling({1}, 9), 60, std::nullopt},
        {"too early, however many", cycling({1}, 500), 0.4, std::nullopt},
        {"0.4 % of noise", cycling({0.996, 1.004}, 10), 0.5, StopReason::Noise},
        {"0.6 % of noise", cycling({0.994, 1.006}, 10), 0.5, std::nullopt},
        {"steady noise", cycling({0.9, 1.1}, 100), 1, StopReason::Plateau},
        {"noisy and late", cycling({0.9, 1.1}, 10), 2, StopReason::TimeCap},
    };
    for (const Case &c : cases)
        EXPECT_EQ(c.samples.stopReason(usualRule, Seconds(c.elapsed)), c.expected) << c.what;
}

TEST(Samples, GoesOnWhileTheNoiseIsChanging)
{
    Samples samples = cycling({0.9, 1.1}, 100);
    samples.add(Seconds(3));
    EXPECT_EQ(samples.stopReason(usualRule, Seconds(1)), std::nullopt);
}

} // namespace
} // namespace kernels::test
