#pragma once

#include "core/bench/BenchRun.h"
#include "core/jobs/Job.h"
#include "core/lab/Lab.h"

namespace gpudesk {

/// A benchmark run with jobs in a cluster whose results have not all been collected. Each is a small file in a folder.
struct QueuedRun
{
    static constexpr int format = 1;

    BenchRun run;              ///< Without results.
    QMap<QString, Job> jobs{}; ///< By the run's host.

    /// The oldest first. A file that cannot be read is an error among them, and stays as it is.
    static QList<Result<QueuedRun>> loadAll(const QString &folder);
    /// Whether the lab has the login nodes of its jobs.
    bool belongsTo(const Lab &lab) const;
    /// With no jobs left, this removes its file.
    Result<> save(const QString &folder) const;
};

} // namespace gpudesk
