#pragma once

#include "core/base/Table.h"
#include "core/compare/Matchup.h"
#include "core/compare/Ranking.h"

#include <QLocale>

namespace gpudesk {

/// For each host, a row for each version, also for those that were skipped.
QList<Table> tablesOfHosts(const BenchRun &run, const QLocale &locale = {});
/// Without the unmatched rows, which the findings count.
Table tableOf(const Matchup &matchup, const QLocale &locale = {});
Table tableOf(const Ranking &ranking, const QLocale &locale = {});

/// The devices that a run with one host used, with their drivers and measured peaks.
Table hardwareOf(const BenchRun &run);

/// "cuda:0 cuBLAS", or "cuda:0 cuBLAS / cpu tuned" where the sides differ.
QString describeVersions(const Matchup::Row &row);
/// "4,096", or "4,096 / 2,048" where the sides differ.
QString describeSizes(const Matchup::Row &row, const QLocale &locale = {});

} // namespace gpudesk
