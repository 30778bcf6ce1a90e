#include "tests/kernels/benchmark/Repeatability.h"

#include "kernels/backends/Nvml.h"
#include "kernels/backends/Text.h"
#include "kernels/backends/Unsupported.h"
#include "kernels/harness/Measurement.h"
#include "tests/kernels/benchmark/Output.h"
#include "tests/kernels/benchmark/Stage.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include <unistd.h>

namespace kernels::benchmark {
namespace {

void printMedian(Stage &stage, const Task &task)
{
    try {
        Backend &backend = stage.open(task.version.backend);
        const Samples samples =
            sampleKernel(Trial({backend}, task, 1), *openSensors(backend.device()), Effort::Full).samples;
        if (samples.times().empty())
            throw Unsupported("The card was throttled during every sample.");
        std::printf("%.9g %s\n", samples.median().count(), titleOf(task).c_str());
    } catch (const Unsupported &lack) {
        std::cerr << titleOf(task) << " skipped: " << lack.what() << '\n';
    }
}

} // namespace

void printMedians(const std::string &filter)
{
    Stage stage;
    for (const Workload &workload : allWorkloads()) {
        for (const Problem &problem : workload.problemsOf(workload.sizeWithGpu.full)) {
            for (const Version &version : workload.versions) {
                const Task task{workload, version, problem};
                if (version.backend != BackendKind::Cpu && titleOf(task).find(filter) != std::string::npos)
                    printMedian(stage, task);
            }
        }
    }
}

void printRepeatability(const std::string &filter)
{
    constexpr int runs = 5;
    constexpr double mostSpread = 0.02;
    setenv("GPUDESK_FILTER", filter.c_str(), 1); // So that it needs no quoting.
    std::map<std::string, std::vector<double>> medians;
    for (int run = 1; run <= runs; ++run) {
        std::cerr << "Run " << run << " of " << runs << '\n';
        for (const std::string &line : linesOf(text("/proc/", getpid(), "/exe medians \"$GPUDESK_FILTER\"")))
            medians[line.substr(line.find(' ') + 1)].push_back(std::stod(line));
    }

    std::printf("%-48s %4s %12s %12s %7s\n", "VERSION", "RUNS", "LEAST MS", "MOST MS", "APART");
    for (const auto &[title, times] : medians) {
        const auto [least, most] = std::minmax_element(times.begin(), times.end());
        const double spread = *most / *least - 1;
        std::printf("%-48s %4zu %12.5g %12.5g %5.2f %%%s\n", title.c_str(), times.size(), *least * 1e3, *most * 1e3,
                    spread * 100, spread > mostSpread ? " over" : "");
    }
}

} // namespace kernels::benchmark
