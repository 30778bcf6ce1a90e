#pragma once

#include "kernels/backends/Sensors.h"
#include "kernels/harness/Energy.h"
#include "kernels/harness/Samples.h"
#include "kernels/harness/Trial.h"

namespace kernels {

/// The figures of a version that gave the right answer in a believable time.
struct Speed
{
    Samples samples;
    double rate = 0;      ///< In the unit of the task's tally, at the median.
    Samples withResult{}; ///< Both have no times where nothing is transferred.
    Samples withTransfers{};
    std::optional<Consumption> energyJoules{};
};

struct Measurement
{
    Verdict verdict;
    std::optional<Speed> speed;
    std::optional<std::string> problem; ///< Why there is no speed.
    std::optional<StopReason> stopReason;
    std::size_t throttledSamples = 0;
    std::optional<std::string> disturbance;
    std::optional<unsigned> coreClockMhz;
    std::optional<unsigned> memoryClockMhz;
    bool pinned = false;
};

struct Conditions
{
    const Sensors &sensors;
    Peaks peaks;
    Effort effort;
    std::uint64_t seed;
};

struct Sampled
{
    Samples samples;
    StopReason stopReason;
};

/// The times of the kernel alone, as measure() takes them.
Sampled sampleKernel(const Trial &trial, const Sensors &sensors, Effort effort);

/// Verifies, times, and verifies again. Throws Unsupported if the task does not suit the devices.
Measurement measure(const Team &team, const Task &task, const Conditions &conditions);

} // namespace kernels
