#include "core/bench/Comparison.h"

#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {

QList<Comparison> compareWithCpu(const BenchRun &run)
{
    QList<Comparison> comparisons;
    for (const BenchResult &result : run.results) {
        const Comparison::Entry entry{result, run.speedupOf(result)};
        if (result.backend == "cpu" || result.variant == "naive" || !entry.speedup.kernelOnly)
            continue;

        const auto known = std::ranges::find_if(
            comparisons, [&](const Comparison &comparison) { return comparison.problem.solvesSameProblem(result); });
        Comparison &comparison = known != comparisons.end()
                                     ? *known
                                     : comparisons.emplaceBack(Comparison{result, *run.baselineFor(result), {}});

        const auto rival = std::ranges::find_if(comparison.entries, [&](const Comparison::Entry &other) {
            return other.result.deviceId == result.deviceId;
        });
        if (rival == comparison.entries.end())
            comparison.entries << entry;
        else if (result.medianSeconds < rival->result.medianSeconds)
            *rival = entry;
    }
    return comparisons;
}

QString whyNoComparison()
{
    return Tr::tr("A speedup needs a verified CPU result and a CUDA or OpenCL result of the same size.");
}

} // namespace gpudesk
