#pragma once

#include "core/oversight/Usage.h"

#include <vector>

namespace gpudesk {

/// Averages readings of any lengths into equal steps. A step that none of them reaches is unobserved.
class TraceSum
{
public:
    /// `period` is a whole number of steps.
    TraceSum(const Interval &period, Seconds step);

    void add(const Interval &interval, int percent);
    /// A run of steps, in the form of percents().
    void add(Instant start, Seconds step, const QByteArray &run);

    /// A byte a step: its mean, or UseTrace::unobserved.
    QByteArray percents() const;

private:
    struct Step
    {
        qint64 seconds = 0;
        qint64 percentSeconds = 0;
    };

    Interval m_period;
    Seconds m_step;
    std::vector<Step> m_steps;
};

} // namespace gpudesk
