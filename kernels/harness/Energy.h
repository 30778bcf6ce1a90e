#pragma once

#include "kernels/backends/Backend.h"
#include "kernels/backends/Sensors.h"

#include <vector>

namespace kernels {

/// In watts or in joules. The quartiles are those of the meter's steps or readings, and so include its own unrest.
struct Consumption
{
    double mean = 0;
    double q1 = 0;
    double q3 = 0;
};

/// The joules that the whole card draws for one run, from a sustained loop of about `duration`. `repeat` does the given
/// number of runs and waits for them; `runTime` is that of one. Nothing where the card has no meter.
std::optional<Consumption> measureEnergy(const Sensors &sensors, const std::function<void(std::size_t)> &repeat,
                                         Seconds runTime, Seconds duration);

struct MeterReading
{
    Seconds time;
    double value;
};

/// An energy counter moves in steps, so only the moments at which it moved tell the time. The first step began before
/// the load did, and is left out.
std::optional<Consumption> wattsFromCounter(std::vector<MeterReading> readings);

/// A power meter lags behind the load, so the first half of its readings is left out.
std::optional<Consumption> wattsFromPower(const std::vector<MeterReading> &readings);

} // namespace kernels
