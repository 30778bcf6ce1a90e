#include "kernels/harness/SpotCheck.h"

#include <gtest/gtest.h>

#include <numeric>

namespace kernels::test {
namespace {

/// How often each item is compared.
std::vector<int> visitsOf(const SpotCheck &check, std::optional<std::size_t> implausible = {})
{
    std::vector<int> visits(check.items);
    check.run([&](std::size_t item) { return item != implausible; },
              [&](Verdict &, std::size_t item) { ++visits[item]; });
    return visits;
}

TEST(SpotCheck, ComparesEveryItemWhereTheSampleHoldsThemAll)
{
    EXPECT_EQ(visitsOf({1000, 1000, 0}), std::vector<int>(1000, 1));
}

TEST(SpotCheck, MeetsEveryLaneAndTheLastItemWithASmallSample)
{
    constexpr std::size_t lanes = 32;
    const std::vector<int> visits = visitsOf({1000 * lanes, 1000, 0});
    EXPECT_LE(std::accumulate(visits.begin(), visits.end(), 0), 1001);
    EXPECT_EQ(visits.back(), 1);
    std::vector<int> byLane(lanes);
    for (std::size_t item = 0; item < visits.size(); ++item)
        byLane[item % lanes] += visits[item];
    EXPECT_EQ(std::count(byLane.begin(), byLane.end(), 0), 0);
}

TEST(SpotCheck, ComparesAnImplausibleItemOutsideTheSample)
{
    ASSERT_EQ(visitsOf({1000, 10, 0})[123], 0);
    EXPECT_EQ(visitsOf({1000, 10, 0}, 123)[123], 1);
}

} // namespace
} // namespace kernels::test
