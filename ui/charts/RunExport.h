#pragma once

#include "core/bench/BenchRun.h"

namespace gpudesk {

/// Whether exportRun() can be expected to succeed, so that a long benchmark need not run first to find out.
Result<> checkExportPath(const QString &path);

/// Writes the run's chart as .png, .svg or .pdf, or the figures as .csv or .json. A failure leaves any earlier file.
/// Charts need a QApplication, but no display.
Result<> exportRun(const BenchRun &run, const QString &path);

} // namespace gpudesk
