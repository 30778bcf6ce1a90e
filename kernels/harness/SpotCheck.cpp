#include "kernels/harness/SpotCheck.h"

#include "kernels/backends/Rounding.h"
#include "kernels/harness/Random.h"

#include <algorithm>

namespace kernels {

Verdict SpotCheck::run(const std::function<bool(std::size_t)> &isPlausible,
                       const std::function<void(Verdict &, std::size_t)> &compare) const
{
    // One item of each group, chosen at random: a fixed stride could meet the same lane or column every time.
    const std::size_t groupSize = divideUp(items, sampleSize);
    const auto checkGroups = [&](Verdict &verdict, std::size_t firstGroup, std::size_t endGroup) {
        for (std::size_t group = firstGroup; group < endGroup; ++group) {
            const std::size_t first = group * groupSize;
            const std::size_t chosen = first + Random(group).bits() % groupSize;
            for (std::size_t item = first; item < std::min(first + groupSize, items) && verdict.isRight(); ++item) {
                if (item == chosen || item == items - 1 || !isPlausible(item))
                    compare(verdict, item);
            }
        }
    };
    constexpr std::size_t leastPerThread = 16; // Such items take long, and a thread some microseconds to start.
    return checkInParallel(divideUp(items, groupSize), tolerance, checkGroups, leastPerThread);
}

} // namespace kernels
