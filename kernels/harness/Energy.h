#pragma once

#include "kernels/backends/Backend.h"
#include "kernels/backends/Sensors.h"

namespace kernels {

/// The joules that the whole card draws for one run, from a sustained loop of about `duration`. `repeat` does the given
/// number of runs and waits for them; `runTime` is that of one. Nothing where the card has no meter.
std::optional<double> measureEnergy(const Sensors &sensors, const std::function<void(std::size_t)> &repeat,
                                    Seconds runTime, Seconds duration);

} // namespace kernels
