#pragma once

#include "app/commands/Console.h"
#include "core/bench/BenchRun.h"

namespace gpudesk {

/// For each host its devices, a table of its results and what they come to; then the caveats.
QString describeBenchRun(const BenchRun &run);

/// Also writes the `exports`. A file that cannot be written costs neither the other files nor the report.
Report reportOnRun(const BenchRun &run, const QStringList &exports);

} // namespace gpudesk
