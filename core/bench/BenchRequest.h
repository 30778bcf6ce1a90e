#pragma once

#include "core/base/Result.h"
#include "core/inventory/HostSnapshot.h"
#include "core/lab/Lab.h"

namespace gpudesk {

/// What to benchmark. Whatever is left empty, the runner chooses.
struct BenchRequest
{
    LabHost host;
    QStringList workloads;
    QStringList backends;
    QStringList gpuUuids; ///< By UUID, because CUDA and nvidia-smi count cards differently.
    QStringList deviceIds;
    QList<qint64> sizes;
    int threads = 0;
    bool quick = false;

    Result<QStringList> runnerArguments() const;
};

/// Reads "1024,4096". Blanks may stand around the commas.
Result<QList<qint64>> parseSizes(const QString &text);

Result<QStringList> uuidsOfGpus(const HostSnapshot &snapshot, const QList<int> &indexes);

} // namespace gpudesk
