#include "core/watch/GpuHistory.h"

namespace gpudesk {

void GpuHistory::add(Instant time, const std::optional<Gpu> &reading)
{
    // The first sample stays whatever its step, so that the second reading already draws a line.
    const auto isReplaced = [&](const Sample &last) {
        const bool isSameStep = last.time.time_since_epoch() / step == time.time_since_epoch() / step;
        return last.time >= time || (isSameStep && m_samples.size() > 1);
    };
    while (!m_samples.isEmpty() && isReplaced(m_samples.last()))
        m_samples.removeLast();

    const Gpu gpu = reading.value_or(Gpu());
    m_samples.append({time, gpu.utilizationPercent, gpu.memoryUsedMib, gpu.temperatureC, gpu.powerW});
    while (m_samples.first().time < time - length)
        m_samples.removeFirst();
}

} // namespace gpudesk
