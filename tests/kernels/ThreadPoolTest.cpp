#include "kernels/backends/cpu/ThreadPool.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace kernels {
namespace {

// With far more threads than cores, most workers arrive when their loop is over and another has begun.
TEST(ThreadPool, RunsEachTaskOnceHoweverLateItsWorkersAre)
{
    ThreadPool pool(32);
    for (std::size_t round = 0; round < 5000; ++round) {
        std::vector<std::atomic<int>> runs(round % 40);
        pool.forEach(runs.size(), [&](std::size_t index) {
            if (index % 16 == 15)
                std::this_thread::yield();
            ++runs.at(index);
        });
        ASSERT_TRUE(std::all_of(runs.begin(), runs.end(), [](const std::atomic<int> &count) { return count == 1; }));
    }
}

} // namespace
} // namespace kernels
