#pragma once

#include <QString>

namespace gpudesk::gridengine {

/// Grid Engine knows no GPUs: each site defines resources of its own for them. An empty name is one that it lacks.
struct GpuComplexes
{
    QString model = "gpu";
    QString count = "ngpus";
    bool countsPerSlot = true; ///< A parallel job takes its request once for each of its slots.

    /// Finds them by their names and types in the list of `qconf -sc`.
    static GpuComplexes parse(const QString &list);

    bool operator==(const GpuComplexes &) const = default;
};

} // namespace gpudesk::gridengine
