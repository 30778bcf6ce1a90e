#pragma once

#include "core/bench/BenchRequest.h"
#include "core/bench/BenchRun.h"

namespace gpudesk {

/// What a run keeps of the request that made it.
QJsonObject requestToJson(const BenchRequest &request);

/// What it takes to run a run again.
struct Repetition
{
    static constexpr const char *otherLab = "other-lab";

    BenchRequest request;
    QStringList remarks{}; ///< Where it differs from the first time, or may.

    /// On the same hosts and devices. Fails with the code `otherLab` where `lab` does not have them.
    static Result<Repetition> of(const BenchRun &run, const Lab &lab);
    /// The same work somewhere else.
    static Result<Repetition> on(const BenchRun &run, const QList<BenchTarget> &targets);
};

} // namespace gpudesk
