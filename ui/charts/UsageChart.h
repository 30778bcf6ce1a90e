#pragma once

#include "core/oversight/UsageReport.h"
#include "ui/charts/Chart.h"

namespace gpudesk {

/// A bar for each row of the report: its booked hours as used, idle and unobserved, and then the work without a
/// booking. `subject` is for the caption of an image: the lab, and whom or what the report was narrowed down to.
Chart usageChart(const UsageReport &report, const QString &subject);

} // namespace gpudesk
