#pragma once

#include "core/bench/BenchRun.h"

namespace gpudesk {

/// An invented result of the runner. With no `seconds`, its answer was wrong.
inline QJsonObject sampleResult(const QString &workload, const QString &backend, const QString &variant,
                                std::optional<double> seconds, double transferSeconds = 0)
{
    const bool isCpu = backend == "cpu";
    QJsonObject result{{"workload", workload},
                       {"backend", backend},
                       {"variant", variant},
                       {"precision", "fp32"},
                       {"size", 1024},
                       {"device", isCpu ? "Test CPU" : "Test GPU"},
                       {"device_id", isCpu ? backend : backend + ":0"},
                       {"device_kind", isCpu ? "cpu" : "gpu"},
                       {"verified", seconds.has_value()},
                       {"unit", "GB/s"}};
    if (seconds) {
        result["median_s"] = *seconds;
        result["rate"] = 1 / *seconds;
        if (!isCpu)
            result["median_with_transfers_s"] = *seconds + transferSeconds;
    }
    return result;
}

/// `result` with some fields changed.
inline QJsonObject with(QJsonObject result, const QJsonObject &changes)
{
    for (const QString &key : changes.keys())
        result[key] = changes[key];
    return result;
}

/// A run on the host "a".
inline BenchRun sampleRun(const QJsonArray &results)
{
    return BenchRun::fromJson(
        {{"run", "20270111-090000-0000"}, {"started", "2027-01-11T09:00:00Z"}, {"host", "a"}, {"results", results}});
}

} // namespace gpudesk
