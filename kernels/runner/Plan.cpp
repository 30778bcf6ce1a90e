#include "kernels/runner/Plan.h"

#include "kernels/harness/Limits.h"

namespace runner {
namespace {

using namespace kernels;

void addVersions(std::vector<Step> &steps, const Workload &workload, const Problem &problem,
                 const std::vector<Device> &devices)
{
    for (const Device &device : devices) {
        for (const Version &version : workload.versions) {
            if (version.backend == device.backend)
                steps.push_back({device, Task{workload, version, problem}});
        }
    }
}

} // namespace

std::vector<Step> planSteps(const std::vector<Device> &devices, const Options &options)
{
    std::vector<Step> steps;
    steps.reserve(devices.size());
    for (const Device &device : devices)
        steps.push_back({device, std::nullopt});

    for (const Workload *workload : options.workloads) {
        const std::vector<std::size_t> sizes =
            options.sizes.empty() ? std::vector{defaultSize(*workload, devices, options.effort)} : options.sizes;
        for (const Precision precision : workload->precisions) {
            for (const std::size_t size : sizes)
                addVersions(steps, *workload, {size, precision}, devices);
        }
    }
    return steps;
}

} // namespace runner
