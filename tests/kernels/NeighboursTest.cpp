#include "kernels/harness/Neighbours.h"

#include <gtest/gtest.h>

namespace kernels::test {
namespace {

TEST(OthersLoad, DisturbsWhenNoticeable)
{
    const std::pair<OthersLoad, std::optional<std::string>> cases[] = {
        {{Seconds(1), Seconds(1), 16, 0}, std::nullopt},
        {{Seconds(0.02), Seconds(0.03), 2, 0}, std::nullopt}, // Within the error of the system's ticks.
        {{Seconds(1), Seconds(-0.01), 2, 0}, std::nullopt},
        {{Seconds(1), Seconds(1), 2, 0}, "Other programs took 50 % of the processor."},
        {{Seconds(1), Seconds(0), 2, 1}, "Another program was using the card."},
        {{Seconds(1), Seconds(0), 2, 3}, "3 other programs were using the card."},
    };
    for (const auto &[load, expected] : cases)
        EXPECT_EQ(load.disturbance(), expected);
}

} // namespace
} // namespace kernels::test
