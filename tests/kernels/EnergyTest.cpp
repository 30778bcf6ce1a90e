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
    EXPECT_NEAR(wattsFromCounter(readings).value_or(0), 300, 1e-9);
    EXPECT_EQ(wattsFromCounter({{Seconds(0), 5}, {Seconds(1), 5}}), std::nullopt);
}

TEST(Energy, IgnoresThePowerMetersClimb)
{
    EXPECT_EQ(wattsFromPower({{Seconds(0), 20}, {Seconds(1), 90}, {Seconds(2), 140}, {Seconds(3), 160}}), 150);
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
    const double joules = measureEnergy(OldCard(), repeat, runTime, Seconds(0.1)).value_or(0);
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
