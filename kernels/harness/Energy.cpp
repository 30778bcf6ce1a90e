#include "kernels/harness/Energy.h"

#include "kernels/backends/Stopwatch.h"

#include <algorithm>
#include <atomic>
#include <future>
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

} // namespace

std::optional<double> wattsFromCounter(std::vector<MeterReading> readings)
{
    const auto sameValue = [](const MeterReading &a, const MeterReading &b) { return a.value == b.value; };
    readings.erase(std::unique(readings.begin(), readings.end(), sameValue), readings.end());
    if (readings.size() < 3)
        return std::nullopt;
    return (readings.back().value - readings[1].value) / (readings.back().time - readings[1].time).count();
}

std::optional<double> wattsFromPower(const std::vector<MeterReading> &readings)
{
    if (readings.empty())
        return std::nullopt;
    const std::size_t first = readings.size() / 2;
    double sum = 0;
    for (std::size_t i = first; i < readings.size(); ++i)
        sum += readings[i].value;
    return sum / static_cast<double>(readings.size() - first);
}

std::optional<double> measureEnergy(const Sensors &sensors, const std::function<void(std::size_t)> &repeat,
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

    const std::optional<double> watts = hasCounter ? wattsFromCounter(readings.get()) : wattsFromPower(readings.get());
    return watts ? std::optional(*watts * sustainedRunTime.count()) : std::nullopt;
}

} // namespace kernels
