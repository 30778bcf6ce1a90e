#include "kernels/harness/Energy.h"

#include "kernels/backends/Stopwatch.h"
#include "kernels/harness/Samples.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <numeric>
#include <thread>

namespace kernels {
namespace {

/// Reads a meter until told to stop. A reading takes milliseconds, so this has a thread of its own.
std::vector<MeterReading> watchMeter(const std::function<std::optional<double>()> &meter, const std::atomic<bool> &stop)
{
    constexpr std::chrono::milliseconds interval(2);
    const Stopwatch stopwatch;
    std::vector<MeterReading> readings;
    do {
        if (const std::optional<double> value = meter())
            readings.push_back({stopwatch.elapsed(), *value});
        std::this_thread::sleep_for(interval);
    } while (!stop);
    return readings;
}

/// Keeps the device busy for about `duration`, and returns the time that a run took.
Seconds sustain(const std::function<void(std::size_t)> &repeat, Seconds runTime, Seconds duration)
{
    // Batches of 20 ms keep the pauses between them small; a launch takes some microseconds however short its kernel.
    constexpr Seconds batchTime(0.02);
    constexpr Seconds launchTime(5e-6);
    const std::size_t batch = static_cast<std::size_t>(batchTime / std::max(runTime, launchTime)) + 1;
    const Stopwatch stopwatch;
    std::size_t runs = 0;
    for (; stopwatch.elapsed() < duration; runs += batch)
        repeat(batch);
    return stopwatch.elapsed() / runs;
}

double wattsBetween(const MeterReading &from, const MeterReading &to)
{
    return (to.value - from.value) / (to.time - from.time).count();
}

Consumption consumptionOf(double mean, const std::vector<double> &watts)
{
    return {mean, quantileOf(watts, 0.25), quantileOf(watts, 0.75)};
}

} // namespace

std::optional<Consumption> wattsFromCounter(std::vector<MeterReading> readings)
{
    const auto sameValue = [](const MeterReading &a, const MeterReading &b) { return a.value == b.value; };
    readings.erase(std::unique(readings.begin(), readings.end(), sameValue), readings.end());
    if (readings.size() < 3)
        return std::nullopt;
    std::vector<double> watts;
    for (std::size_t i = 2; i < readings.size(); ++i)
        watts.push_back(wattsBetween(readings[i - 1], readings[i]));
    return consumptionOf(wattsBetween(readings[1], readings.back()), watts);
}

std::optional<Consumption> wattsFromPower(const std::vector<MeterReading> &readings)
{
    if (readings.empty())
        return std::nullopt;
    std::vector<double> watts;
    for (std::size_t i = readings.size() / 2; i < readings.size(); ++i)
        watts.push_back(readings[i].value);
    return consumptionOf(std::accumulate(watts.begin(), watts.end(), 0.0) / static_cast<double>(watts.size()), watts);
}

std::optional<Consumption> measureEnergy(const Sensors &sensors, const std::function<void(std::size_t)> &repeat,
                                         Seconds runTime, Seconds duration)
{
    const bool hasCounter = sensors.energyJoules().has_value(); // From Volta on.
    if (!hasCounter && !sensors.powerWatts())
        return std::nullopt;

    std::atomic<bool> stop = false;
    auto readings = std::async(std::launch::async, [&] {
        return watchMeter([&] { return hasCounter ? sensors.energyJoules() : sensors.powerWatts(); }, stop);
    });
    Seconds sustainedRunTime{};
    try {
        sustainedRunTime = sustain(repeat, runTime, duration);
    } catch (...) {
        stop = true;
        throw;
    }
    stop = true;

    const auto watts = hasCounter ? wattsFromCounter(readings.get()) : wattsFromPower(readings.get());
    if (!watts)
        return std::nullopt;
    const double seconds = sustainedRunTime.count();
    return Consumption{watts->mean * seconds, watts->q1 * seconds, watts->q3 * seconds};
}

} // namespace kernels
