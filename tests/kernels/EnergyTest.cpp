#include "kernels/harness/Energy.h"

#include "kernels/backends/Stopwatch.h"

#include <gtest/gtest.h>

#include <thread>

namespace kernels::test {
namespace {

TEST(Energy, TakesTheCountersSlopeBetweenItsSteps)
{
    // Idle until the step at 0.1 s, then 30 J every 0.1 s. The last step is long over when the readings end.
    const std::vector<MeterReading> readings{{Seconds(0), 1000},    {Seconds(0.05), 1000}, {Seconds(0.1), 1007},
                                             {Seconds(0.15), 1007}, {Seconds(0.2), 1037},  {Seconds(0.3), 1067},
                                             {Seconds(0.39), 1067}};
    EXPECT_NEAR(wattsFromCounter(readings).value().mean, 300, 1e-9);
    EXPECT_EQ(wattsFromCounter({{Seconds(0), 5}, {Seconds(1), 5}}), std::nullopt);
}

TEST(Energy, SpreadsOverTheCountersSteps)
{
    const Consumption watts =
        wattsFromCounter({{Seconds(0), 0}, {Seconds(1), 10}, {Seconds(2), 110}, {Seconds(3), 410}, {Seconds(5), 810}})
            .value();
    EXPECT_EQ(watts.mean, 200);
    EXPECT_EQ(watts.q1, 150);
    EXPECT_EQ(watts.q3, 250);
}

TEST(Energy, IgnoresThePowerMetersClimb)
{
    const Consumption watts =
        wattsFromPower({{Seconds(0), 20}, {Seconds(1), 90}, {Seconds(2), 140}, {Seconds(3), 160}}).value();
    EXPECT_EQ(watts.mean, 150);
    EXPECT_EQ(watts.q1, 145);
    EXPECT_EQ(watts.q3, 155);
    EXPECT_EQ(wattsFromPower({}), std::nullopt);
}

TEST(Energy, SharesThePowerOfAnOldCardAmongItsRuns)
{
    struct OldCard : Sensors
    {
        std::optional<double> powerWatts() const override { return 100; }
    };
    constexpr Seconds runTime(0.005);
    std::size_t runs = 0;
    const auto repeat = [&](std::size_t count) {
        runs += count;
        std::this_thread::sleep_for(count * runTime);
    };
    const Stopwatch whole;
    const auto [joules, q1, q3] = measureEnergy(OldCard(), repeat, runTime, Seconds(0.1)).value();
    EXPECT_EQ(q1, joules);
    EXPECT_EQ(q3, joules);
    EXPECT_GE(joules, 100 * runTime.count());
    EXPECT_LE(joules, 100 * (whole.elapsed() / runs).count());
}

TEST(Energy, RunsNoLoopWithoutAMeter)
{
    const auto repeat = [](std::size_t) { FAIL() << "It ran."; };
    EXPECT_EQ(measureEnergy(Sensors(), repeat, Seconds(1), Seconds(1)), std::nullopt);
}

} // namespace
} // namespace kernels::test
