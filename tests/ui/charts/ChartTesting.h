#pragma once

#include "tests/testlab/SampleRuns.h"
#include "tests/testlab/Testing.h"
#include "ui/charts/RunCharts.h"

#include <cmath>

namespace gpudesk {

/// 55 characters, some of them markup.
inline const QString wildName = "<b>RTX</b> & \"Co\" Blackwell Max-Q Workstation Ed. 96 GB";

inline Chart chartNamed(const QString &kind, const ChartSource &source)
{
    return must(ChartKind::named(kind)).chartOf(source);
}

/// A version on the host of sampleRun() that has no result.
inline SkippedVersion missing(const QString &workload, const QString &backend, const QString &variant,
                              const QJsonObject &changes)
{
    return SkippedVersion::fromJson(with(with(sampleResult(workload, backend, variant, {}), {{"host", "a"}}), changes));
}

/// Every version of one problem, on a card that is `speedup` times as fast as the CPU.
inline QList<QJsonObject> versionsAt(const QString &workload, int size, double speedup)
{
    const auto version = [&](const QString &backend, const QString &variant, double seconds) {
        QJsonObject result = with(sampleResult(workload, backend, variant, seconds, seconds / 4),
                                  {{"size", size},
                                   {"q1_s", seconds * 0.9},
                                   {"q3_s", seconds * 1.2},
                                   {"work_bytes", 1e9},
                                   {"work_operations", 1e9 * std::sqrt(speedup)}});
        if (backend == "cpu")
            return result;
        return with(result,
                    {{"device", wildName}, {"median_with_result_s", seconds * 1.1}, {"energy_j", 300 * seconds}});
    };
    return {version("cpu", "tuned", 1), version("cuda", "tuned", 1 / speedup), version("cuda", "naive", 9 / speedup),
            with(version("opencl", "tuned", 1.25 / speedup), {{"disturbed", "Another program ran."}}),
            with(version("cuda", "tuned", 1.1 / speedup), {{"device_id", "cuda:0+cuda:1"}, {"device_count", 2}})};
}

/// Has something for every kind of chart, with speedups from 1000× down to 0.01×.
inline ChartSource richSource(int workloads)
{
    QJsonArray results;
    for (int i = 0; i < workloads; ++i) {
        const QString workload = i == 0 ? "<i>first</i>" : QString("blackscholes%1").arg(i);
        const double speedup = 1000 * std::pow(1e-5, i / 15.0);
        for (const QJsonObject &result : versionsAt(workload, 64, 0.01) + versionsAt(workload, 1 << 30, speedup))
            results << result;
    }
    BenchRun run = sampleRun(results);
    run.skipped = {missing("<i>first</i>", "cuda", "cublas",
                           {{"size", 1 << 30}, {"failed", true}, {"reason", "It hung."}, {"device", wildName}})};
    run.hosts[0].peaks = {
        QJsonObject{{"backend", "cuda"}, {"device", wildName}, {"copy_gb_s", 1500}, {"fp32_gflop_s", 60000}},
        QJsonObject{{"backend", "cpu"}, {"device", "Test CPU"}, {"copy_gb_s", 10}, {"fp32_gflop_s", 100}}};
    BenchRun earlier = run;
    earlier.id = "earlier";
    earlier.startedAt -= std::chrono::days(40);
    return {.run = run, .otherRuns = {earlier}};
}

} // namespace gpudesk
