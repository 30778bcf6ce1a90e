#pragma once

#include "app/terminal/Console.h"
#include "core/bench/BenchRun.h"

namespace gpudesk {

/// For each host its devices, a table of its results and what they come to; then the caveats.
QString describeBenchRun(const BenchRun &run);
/// Also writes the `exports`.
Report reportOnRun(const BenchRun &run, const QStringList &exports);
QString runExportHelp();

} // namespace gpudesk
