#pragma once

#include "kernels/backends/Backend.h"

#include <optional>
#include <vector>

namespace kernels {

enum class StopReason { Noise, Plateau, TimeCap };

/// How long to sample. Times are the host's, and include the work between samples.
struct SamplingRule
{
    std::size_t leastSamples;
    Seconds leastTime;
    Seconds timeCap; ///< Gives way to leastSamples.
};

/// Interpolated between neighbours; 0.5 gives the median. There must be a value.
double quantileOf(std::vector<double> values, double share);

/// The times of repeated runs, and the decision when there are enough of them.
class Samples
{
public:
    void add(Seconds time);
    /// Counts a run whose time is dropped.
    void addThrottled() { ++m_throttled; }

    /// Nothing while sampling should go on.
    std::optional<StopReason> stopReason(const SamplingRule &rule, Seconds elapsed) const;

    /// In the order taken.
    const std::vector<Seconds> &times() const { return m_times; }
    std::size_t throttled() const { return m_throttled; }
    /// There must be a sample.
    Seconds quantile(double share) const;
    Seconds median() const { return quantile(0.5); }

private:
    bool hasPlateaued() const;

    std::vector<Seconds> m_times;
    std::vector<double> m_noises; ///< After each sample: the standard deviation over the mean.
    double m_mean = 0;
    double m_squaredDeviations = 0;
    std::size_t m_throttled = 0;
};

} // namespace kernels
