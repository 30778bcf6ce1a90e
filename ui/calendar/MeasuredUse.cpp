#include "ui/calendar/MeasuredUse.h"

#include "core/base/Text.h"
#include "core/booking/Scheduled.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// Longer than the time between two frames of a scroll, and too short to be waited for.
constexpr auto restBeforeReadingUse = 120ms;

void appendUseSpan(QList<MeasuredUse::Span> &spans, const Interval &interval, int percent)
{
    if (percent <= 0 && !spans.isEmpty() && spans.last().percent == percent)
        spans.last().interval.end = interval.end;
    else
        spans.append({interval, percent});
}

} // namespace

MeasuredUse::MeasuredUse()
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(restBeforeReadingUse);
    connect(&m_rest, &QTimer::timeout, this, &MeasuredUse::read);
}

void MeasuredUse::want(const Interval &period, Seconds step, Instant now)
{
    // The latest minute may not have been recorded yet, and must not look unobserved for that.
    m_recordedUntil = std::chrono::floor<std::chrono::minutes>(now - 1min);
    const Interval elapsed{period.start, std::min(period.end, m_recordedUntil)};
    if (!m_source || (elapsed == m_wanted && step == m_step))
        return;
    m_wanted = elapsed;
    m_step = step;
    m_rest.start();
}

Reply<> MeasuredUse::read()
{
    m_rest.stop();
    if (!m_source || m_wanted.length() <= 0s)
        return Done();
    const Promise<> done;
    const auto take = [this, done, period = m_wanted, turn = ++m_latestRead](const Result<QList<UseTrace>> &traces) {
        done.resolve(Done());
        if (turn != m_latestRead)
            return;
        if (!traces) { // What was read before stays true, and the next wish tries again.
            m_step = {};
            return;
        }
        m_covered = period;
        m_traces.clear();
        for (const UseTrace &trace : *traces)
            m_traces.insert({trace.host, trace.slot}, trace);
        emit changed();
    };
    m_source->traces(m_wanted, m_step).then(this, take);
    return done.reply();
}

bool MeasuredUse::covers(const Booking &booking) const
{
    return booking.interval.overlaps(m_covered) && booking.kind != Booking::Kind::Maintenance
           && !isScheduledId(booking.id);
}

QList<MeasuredUse::Span> MeasuredUse::spansOf(const Booking &booking, int slot) const
{
    if (!covers(booking))
        return {};
    const Instant end = std::min(booking.interval.end, m_covered.end);
    Instant at = std::max(booking.interval.start, m_covered.start);
    QList<Span> spans;
    const UseTrace trace = m_traces.value({booking.host, slot});
    while (at < end) {
        Instant next = end;
        int percent = UseTrace::unobserved;
        if (at < trace.start) {
            next = std::min(end, trace.start);
        } else if (at < trace.start + trace.step * trace.percent.size()) {
            const qsizetype index = (at - trace.start) / trace.step;
            next = std::min<Instant>(end, trace.start + trace.step * (index + 1));
            percent = int{trace.percent[index]};
        }
        appendUseSpan(spans, {at, next}, percent);
        at = next;
    }
    return spans;
}

QString MeasuredUse::describe(const Booking &booking) const
{
    Seconds working{};
    Seconds idle{};
    Seconds unobserved{};
    Seconds percentSeconds{};
    for (const int slot : booking.gpuSlots) {
        for (const Span &span : spansOf(booking, slot)) {
            (span.percent > 0 ? working : span.percent == 0 ? idle : unobserved) += span.interval.length();
            percentSeconds += span.interval.length() * std::max(0, span.percent);
        }
    }
    if (working + idle + unobserved == 0s)
        return {};

    const auto part = [cards = booking.gpuSlots.size()](const QString &pattern, Seconds sum) {
        return sum > 0s ? pattern.arg(formatDuration(sum / cards)) : QString();
    };
    const bool isWhole =
        booking.interval.start >= m_covered.start && std::min(booking.interval.end, m_recordedUntil) <= m_covered.end;
    const QString figures = joinDotted(
        {working + idle > 0s ? Tr::tr("%1 % mean utilisation").arg(percentSeconds / (working + idle)) : QString(),
         part(Tr::tr("%1 at work"), working), part(Tr::tr("%1 idle"), idle),
         part(Tr::tr("%1 unobserved"), unobserved)});
    return (isWhole ? Tr::tr("Measured: %1") : Tr::tr("Measured in the part on screen: %1")).arg(figures);
}

} // namespace gpudesk

#include "moc_MeasuredUse.cpp"
