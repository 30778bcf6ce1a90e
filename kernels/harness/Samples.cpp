#include "kernels/harness/Samples.h"

#include <algorithm>
#include <cmath>

namespace kernels {

double quantileOf(std::vector<double> values, double share)
{
    std::sort(values.begin(), values.end());
    const double position = share * static_cast<double>(values.size() - 1);
    const double below = values[static_cast<std::size_t>(std::floor(position))];
    const double above = values[static_cast<std::size_t>(std::ceil(position))];
    return below + (above - below) * (position - std::floor(position));
}

void Samples::add(Seconds time)
{
    // Welford's update, which does not lose the small deviations among nearly equal times.
    m_times.push_back(time);
    const auto count = static_cast<double>(m_times.size());
    const double deviation = time.count() - m_mean;
    m_mean += deviation / count;
    m_squaredDeviations += deviation * (time.count() - m_mean);
    m_noises.push_back(std::sqrt(m_squaredDeviations / std::max(count - 1, 1.0)) / m_mean);
}

std::optional<StopReason> Samples::stopReason(const SamplingRule &rule, Seconds elapsed) const
{
    constexpr double quietNoise = 0.005;
    if (m_times.size() >= rule.leastSamples && elapsed >= rule.leastTime) {
        if (m_noises.back() <= quietNoise)
            return StopReason::Noise;
        if (hasPlateaued())
            return StopReason::Plateau;
    }
    if (m_times.size() + m_throttled >= rule.leastSamples && elapsed >= rule.timeCap)
        return StopReason::TimeCap;
    return std::nullopt;
}

Seconds Samples::quantile(double share) const
{
    std::vector<double> seconds(m_times.size());
    std::transform(m_times.begin(), m_times.end(), seconds.begin(), [](Seconds time) { return time.count(); });
    return Seconds(quantileOf(std::move(seconds), share));
}

bool Samples::hasPlateaued() const
{
    // Noise that has stayed within 5 % of itself for 64 samples is the machine's own: more samples will not lower it.
    constexpr std::size_t window = 64;
    constexpr double drift = 0.05;
    if (m_noises.size() < window)
        return false;
    const auto [least, most] = std::minmax_element(m_noises.end() - window, m_noises.end());
    return *most - *least <= drift * *most;
}

} // namespace kernels
