#pragma once

#include "core/bench/Version.h"

/// When two measurements may be set side by side, and when their difference means something.
namespace gpudesk {

bool isSameSize(const Version &one, const Version &other);
/// The same size, or sizes that differ too little to change the rate much.
bool isComparableSize(const BenchResult &one, const BenchResult &other);
/// Whether it lasts so briefly that starting the kernel is a good part of its time.
bool isTooBriefToScale(const BenchResult &result);

/// Verified, undisturbed and with samples enough: fit to be called faster or slower.
bool isSound(const BenchResult &result);

/// One result against another, of comparable size. Both must have a rate.
struct SpeedRatio
{
    double value = 1; ///< Above 1 when the first is faster.
    double noise = 0; ///< 0.05 where two measurements of one and the same thing may well differ by 5 %.

    static SpeedRatio of(const BenchResult &first, const BenchResult &second);

    bool isWithinNoise() const { return value <= 1 + noise && 1 / value <= 1 + noise; }
};

/// The rule of SpeedRatio in words, for a reader of its verdicts.
QString describeNoiseRule();

} // namespace gpudesk
