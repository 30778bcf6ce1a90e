#include "kernels/runner/Plan.h"

#include "kernels/backends/Lists.h"
#include "kernels/backends/Text.h"
#include "kernels/harness/Limits.h"
#include "kernels/runner/Refusal.h"

#include <map>

namespace runner {
namespace {

using namespace kernels;
using Lineup = std::vector<Device>;

/// Each device alone, then the teams.
std::vector<Lineup> lineupsOf(const std::vector<Device> &devices)
{
    std::vector<Lineup> lineups;
    std::map<std::pair<BackendKind, DeviceKind>, Lineup> alike;
    for (const Device &device : devices) {
        lineups.push_back({device});
        alike[{device.backend, device.kind}].push_back(device);
    }
    for (const auto &[kind, all] : alike) {
        for (std::size_t half = 1; half < all.size(); half *= 2)
            lineups.emplace_back(all.begin(), all.begin() + std::min(2 * half, all.size()));
    }
    return lineups;
}

/// The sizes of one operation and precision follow each other.
std::vector<Problem> problemsToRun(const Workload &workload, const std::vector<Device> &devices, const Options &options)
{
    std::vector<Size> sizes = options.sizes;
    if (sizes.empty()) {
        const std::size_t usual = defaultSize(workload, devices, options.effort);
        sizes = options.sweep ? sweepUpTo(usual, workload) : std::vector<Size>{usual};
    }
    std::vector<Problem> problems;
    for (std::size_t kind = 0; kind < workload.problemsOf(1).size(); ++kind) {
        for (const Size size : sizes)
            addOnce(problems, workload.problemsOf(size)[kind]);
    }
    return problems;
}

void addVersions(std::vector<Step> &steps, const Workload &workload, const Problem &problem, const Lineup &lineup,
                 bool own)
{
    for (const Version &version : workload.versions) {
        const bool takesThatMany = lineup.size() == 1 || (workload.split && version.variant == "tuned");
        if (version.backend == lineup.front().backend && takesThatMany && version.ownFile.has_value() == own)
            steps.push_back({lineup, Task{workload, version, problem}});
    }
}

} // namespace

std::vector<Step> planSteps(const std::vector<Device> &devices, const Options &options)
{
    std::vector<Step> steps;
    steps.reserve(devices.size());
    for (const Device &device : devices)
        steps.push_back({{device}, std::nullopt});

    const std::vector<Lineup> lineups = lineupsOf(devices);
    for (const Workload &workload : options.workloads) {
        for (const Problem &problem : problemsToRun(workload, devices, options)) {
            // A user's kernel goes first, so that they need not sit through ours to hear of a typo.
            for (const bool own : {true, false}) {
                for (const Lineup &lineup : lineups)
                    addVersions(steps, workload, problem, lineup, own);
            }
        }
    }
    if (steps.size() == devices.size())
        throw Refusal("no-device", "None of the chosen versions runs on the chosen devices.");
    return steps;
}

} // namespace runner
