#pragma once

#include "app/commands/Console.h"
#include "core/bench/BenchRun.h"

namespace gpudesk {

/// For each host its devices, a table of its results and what they come to; then the caveats.
QString describeBenchRun(const BenchRun &run);

inline constexpr const char *runExportHelp =
    "Write a chart (.png, .svg, .pdf), the figures (.csv, .json, .tex) or a report (.html); may be repeated";

Result<> checkExportPaths(const QStringList &paths);
/// Has `write` make each file. One that cannot be written costs neither the other files nor the report.
Report withExports(Report report, const QStringList &paths, const std::function<Result<>(const QString &)> &write);
/// Also writes the `exports`.
Report reportOnRun(const BenchRun &run, const QStringList &exports);

} // namespace gpudesk
