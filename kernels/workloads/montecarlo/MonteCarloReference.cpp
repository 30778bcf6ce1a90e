#include "kernels/workloads/montecarlo/MonteCarloReference.h"

#include "kernels/backends/Text.h"
#include "kernels/harness/SpotCheck.h"

#include <algorithm>

namespace kernels::montecarlo {
namespace {

std::array<double, 2> normalPair(std::uint32_t a, std::uint32_t b)
{
    const auto fraction = [](std::uint32_t word) { return word % (1 << 23) * 0x1p-23; };
    const double radius = std::sqrt(-2 * std::log(1 - fraction(a)));
    const double angle = 2 * M_PI * (fraction(b) - 0.5);
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

} // namespace

Quartet philox(Quartet counter, std::uint32_t key0, std::uint32_t key1)
{
    for (int round = 0; round < philoxRounds; ++round, key0 += philoxKeyStep0, key1 += philoxKeyStep1) {
        const std::uint64_t product0 = std::uint64_t{philoxMultiplier0} * counter[0];
        const std::uint64_t product1 = std::uint64_t{philoxMultiplier1} * counter[2];
        counter = {static_cast<std::uint32_t>(product1 >> 32) ^ counter[1] ^ key0, static_cast<std::uint32_t>(product1),
                   static_cast<std::uint32_t>(product0 >> 32) ^ counter[3] ^ key1,
                   static_cast<std::uint32_t>(product0)};
    }
    return counter;
}

double exactPayoff(const Simulation &simulation, std::uint32_t path)
{
    double logGrowth = 0;
    double sumOverDates = 0;
    for (std::uint32_t quartet = 0; quartet < dates / 4; ++quartet) {
        const Quartet words = philox({path, quartet, 0, 0}, simulation.key[0], simulation.key[1]);
        for (const std::size_t first : {0, 2}) {
            for (const double normal : normalPair(words[first], words[first + 1])) {
                logGrowth += simulation.drift + simulation.deviation * normal;
                sumOverDates += logGrowth;
            }
        }
    }
    return std::max(simulation.spot * std::exp(sumOverDates / dates) - simulation.strike, 0.0);
}

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    // Errors count in units of a batch's worth of shares. Most roundings average out over a batch, but an exponential
    // may lean one way by 2 ε, and the walk and the sum by 1 ε each. That comes to 5 cents, where a path that pays at
    // all pays 15 dollars on average.
    constexpr double tolerance = 4 * std::numeric_limits<float>::epsilon();
    constexpr std::size_t mostBatches = 4096; // About two seconds of one core.

    const Simulation &simulation = *inputs[0].as<Simulation>();
    const float *sums = outputs[0].as<float>();
    const auto compareBatch = [&](Verdict &verdict, std::size_t batch) {
        const std::size_t first = batch * batchPaths;
        const std::size_t end = std::min(first + batchPaths, problem.size);
        double sum = 0;
        for (std::size_t path = first; path < end; ++path)
            sum += exactPayoff(simulation, path);
        verdict.compare(sums[batch], sum, batchPaths * simulation.spot,
                        [=] { return text("The payoff of paths ", first, " to ", end - 1); });
    };
    return SpotCheck{divideUp(problem.size, batchPaths), mostBatches, tolerance}.run(
        [sums](std::size_t batch) { return std::isfinite(sums[batch]) && sums[batch] > 0; }, compareBatch);
}

} // namespace kernels::montecarlo
