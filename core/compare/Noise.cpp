#include "core/compare/Noise.h"

#include "core/base/Tr.h"

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

// The samples of one run share their memory's placement, the clocks and the neighbours, so they agree far better than
// two runs do, and a test of significance on them would call nearly every rerun a change. These floors stand for what
// the samples cannot show. docs/results.md has the reruns that they come from.
constexpr int leastDevicePercent = 3;
constexpr int leastHostPercent = 15;

/// A default size is halved for a card with little memory.
constexpr qint64 widestSizeRatio = 2;
/// The rate still creeps with the size, as the last wave of blocks fills more or less of the device.
constexpr int otherSizePercent = 10;
/// Some 25 launches. Below that, a larger problem gets a higher rate for no merit of the device.
constexpr double leastScalingSeconds = 250e-6;

/// Fewer have no quartiles to speak of.
constexpr int fewestSamples = 5;

/// Transfers and joint work of several devices are timed by the host, and vary with it.
bool dependsOnProcessor(const Version &version)
{
    return !version.onGpu || version.workload == "transfer" || !version.isOnOneDevice();
}

double noiseOf(const BenchResult &result)
{
    const int leastPercent = dependsOnProcessor(result) ? leastHostPercent : leastDevicePercent;
    return std::max(result.spread.value_or(0), leastPercent / 100.0);
}

} // namespace

bool isSameSize(const Version &one, const Version &other)
{
    return one.size == other.size && one.columns == other.columns;
}

bool isTooBriefToScale(const BenchResult &result)
{
    return result.medianSeconds.value_or(0) < leastScalingSeconds;
}

bool isComparableSize(const BenchResult &one, const BenchResult &other)
{
    if (isSameSize(one, other))
        return true;
    const auto [smaller, larger] = std::minmax(one.size, other.size);
    return one.columns == 0 && other.columns == 0 && larger / widestSizeRatio <= smaller && !isTooBriefToScale(one)
           && !isTooBriefToScale(other);
}

bool isSound(const BenchResult &result)
{
    return result.rate > 0.0 && result.disturbance.isEmpty()
           && result.reported["samples"].toInt(fewestSamples) >= fewestSamples;
}

SpeedRatio SpeedRatio::of(const BenchResult &first, const BenchResult &second)
{
    const double ofSize = isSameSize(first, second) ? 0 : otherSizePercent / 100.0;
    return {*first.rate / *second.rate, std::hypot(noiseOf(first), noiseOf(second), ofSize)};
}

QString describeNoiseRule()
{
    return Tr::tr("A result's noise is the interquartile range of its samples as a share of their median. Runs differ "
                  "more than the samples of one run do, so it is taken to be at least %1 % on a GPU, and %2 % on a "
                  "processor, for transfers and for several devices at once. Two results are within noise unless the "
                  "faster leads by more than the root of the sum of their squared noises, with a further %3 % in that "
                  "sum where their sizes differ.")
        .arg(leastDevicePercent)
        .arg(leastHostPercent)
        .arg(otherSizePercent);
}

} // namespace gpudesk
