#pragma once

#include "core/base/Worker.h"
#include "core/compare/Matchup.h"
#include "core/compare/Ranking.h"
#include "ui/charts/ChartImage.h"

/// Writes what the end of a file's name asks for: the chart (.png, .svg, .pdf), the figures (.csv, .json), their table
/// (.tex) or a report (.html). A failure leaves any earlier file whole. Charts need a QApplication, but no display.
namespace gpudesk {

/// Whether an export can be expected to succeed, so that a long benchmark need not run first to find out.
Result<> checkExportPath(const QString &path);

Result<> exportRun(const BenchRun &run, const QString &path);
/// The same for a window, which goes on answering meanwhile.
Reply<> exportRunOn(Worker &worker, const BenchRun &run, const QString &path);
Result<> exportMatchup(const Matchup &matchup, const QString &path, const ImageOptions &options = {});
Result<> exportRanking(const Ranking &ranking, const QString &path, const ImageOptions &options = {});

} // namespace gpudesk
