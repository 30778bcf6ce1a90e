#pragma once

#include "core/compare/Matchup.h"
#include "core/compare/Ranking.h"
#include "ui/charts/Chart.h"

namespace gpudesk {

/// A's speed over B's, with the noise as a whisker. Of many problems it keeps each workload's largest.
Chart chartOf(const Matchup &matchup);
/// The rate of each card that has one.
Chart chartOf(const Ranking &ranking);

} // namespace gpudesk
