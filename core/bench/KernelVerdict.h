#pragma once

#include "core/bench/BenchRun.h"

namespace gpudesk {

/// What became of the user's own kernel.
struct KernelVerdict
{
    /// From the best to the worst.
    enum class Kind { Right, NotRun, Stopped, Wrong, DoesNotCompile };

    Kind kind = Kind::Right;
    QString sentence;
    QList<Diagnostic> diagnostics{};

    /// Its worst outcome over all sizes and devices, or nothing if it had no part in the run.
    static std::optional<KernelVerdict> of(const BenchRun &run);
};

} // namespace gpudesk
