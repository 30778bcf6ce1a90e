#pragma once

#include "core/watch/GpuStatus.h"

namespace gpudesk {

/// The last hour of one card's readings.
class GpuHistory
{
public:
    static constexpr Seconds length = 1h;
    /// An hour has about as many steps as a graph has pixels. Within a step, the latest reading counts.
    static constexpr Seconds step = 10s;

    struct Sample
    {
        Instant time;
        Reading utilizationPercent;
        Reading memoryUsedMib;
        Reading temperatureC;
        Reading powerW;
    };

    /// No reading leaves a gap.
    void add(Instant time, const std::optional<Gpu> &reading);
    /// The oldest first.
    const QList<Sample> &samples() const { return m_samples; }

private:
    QList<Sample> m_samples;
};

} // namespace gpudesk
