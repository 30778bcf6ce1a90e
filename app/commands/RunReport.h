#pragma once

#include "app/terminal/Console.h"
#include "core/base/Table.h"
#include "core/bench/BenchRun.h"

namespace gpudesk {

/// For each host its devices, a table of its results and what they come to; then the caveats.
QString describeBenchRun(const BenchRun &run);
/// Its title, its columns and its notes.
QString tableText(const Table &table);

QString runExportHelp();

Result<> checkExportPaths(const QStringList &paths);
/// For a command that writes only some formats, such as {"csv"}.
Result<> checkExportPaths(const QStringList &paths, const QStringList &suffixes);
/// Has `write` make each file. One that cannot be written costs neither the other files nor the report.
Report withExports(Report report, const QStringList &paths, const std::function<Result<>(const QString &)> &write);
Report withCsvExports(const Report &report, const QStringList &paths, const QByteArray &csv);
/// Also writes the `exports`.
Report reportOnRun(const BenchRun &run, const QStringList &exports);

} // namespace gpudesk
