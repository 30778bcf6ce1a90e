#pragma once

#include "ui/charts/RunCharts.h"

/// What each ChartKind shows, before it gets its captions.
namespace gpudesk {

/**
 * The run's speedups, or where it has none, its rates.
 *
 * A few problems get bars for each back end, each device and the user's own kernel. To stay legible, a larger run keeps
 * only each workload's largest size, and then only each problem's best device, with the greatest speedups first.
 */
Chart speedupChart(const ChartSource &source);

} // namespace gpudesk
