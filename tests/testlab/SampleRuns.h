#pragma once

#include <QJsonObject>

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

} // namespace gpudesk
