#pragma once

#include "core/bench/RunnerCall.h"

namespace gpudesk {

/// `total` is 0 where the number of steps is unknown.
using PreparationProgress = std::function<void(const QString &activity, int done, int total)>;

/// The runner's path on a host, where it is put first if need be. The work ends with `parent`.
Reply<QString> locateRunner(const RunnerAccess &access, const LabHost &host, QObject *parent,
                            const PreparationProgress &progress);

} // namespace gpudesk
