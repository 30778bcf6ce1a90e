#pragma once

#include "ui/charts/RunCharts.h"

/// What each ChartKind shows. One that shows one workload always gets a problem, and a run of that work alone.
namespace gpudesk {

/**
 * The run's speedups, or where it has none, its rates.
 *
 * A few problems get bars for each back end, each device and the user's own kernel. To stay legible, a larger run keeps
 * only each workload's largest size, and then only each problem's best device, with the greatest speedups first.
 */
Chart speedupChart(const ChartSource &source);
Chart rateChart(const ChartSource &source);
Chart timeChart(const ChartSource &source);
Chart breakdownChart(const ChartSource &source);
Chart ladderChart(const ChartSource &source);
Chart rooflineChart(const ChartSource &source);
Chart energyChart(const ChartSource &source);
Chart scalingChart(const ChartSource &source);
Chart historyChart(const ChartSource &source);

} // namespace gpudesk
