#include "core/oversight/TraceSum.h"

#include <algorithm>

namespace gpudesk {

TraceSum::TraceSum(const Interval &period, Seconds step)
    : m_period(period), m_step(step), m_steps(period.length() / step)
{}

void TraceSum::add(const Interval &interval, int percent)
{
    const qint64 length = m_step.count();
    qint64 from = std::max<qint64>((interval.start - m_period.start).count(), 0);
    const qint64 until = (std::min(interval.end, m_period.end) - m_period.start).count();
    while (from < until) {
        const qint64 seconds = std::min(until - from, length - from % length);
        Step &step = m_steps[from / length];
        step.seconds += seconds;
        step.percentSeconds += seconds * percent;
        from += seconds;
    }
}

void TraceSum::add(Instant start, Seconds step, const QByteArray &run)
{
    for (qsizetype first = 0, next = 0; first < run.size(); first = next) {
        const char value = run[first];
        next = std::find_if(run.begin() + first, run.end(), [value](char each) { return each != value; }) - run.begin();
        if (static_cast<qint8>(value) != UseTrace::unobserved)
            add({start + first * step, start + next * step}, static_cast<quint8>(value));
    }
}

QByteArray TraceSum::percents() const
{
    QByteArray means(std::ssize(m_steps), static_cast<char>(UseTrace::unobserved));
    char *mean = means.data();
    for (const Step &step : m_steps) {
        if (step.seconds > 0) // Rounded up, so that only a card that did nothing shows nothing.
            *mean = static_cast<char>((step.percentSeconds + step.seconds - 1) / step.seconds);
        ++mean;
    }
    return means;
}

} // namespace gpudesk
